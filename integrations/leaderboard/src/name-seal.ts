import { hash } from 'node:crypto';
import { compactDecrypt, CompactEncrypt } from 'jose';

/**
 * A removed name must not be readable in the database or its backups, yet a block that follows has
 * to show it. So it is encrypted by the admin token, which is in neither.
 */
export class NameSeal {
  readonly #key: Buffer;

  constructor(adminToken: string) {
    this.#key = hash('sha256', `names ${adminToken}`, 'buffer');
  }

  seal(name: string): Promise<string> {
    const content = new CompactEncrypt(Buffer.from(name));
    return content.setProtectedHeader({ alg: 'dir', enc: 'A256GCM' }).encrypt(this.#key);
  }

  /** The name is empty if the admin token has changed since. */
  open(sealed: string): Promise<string> {
    return compactDecrypt(sealed, this.#key).then(
      ({ plaintext }) => Buffer.from(plaintext).toString(),
      () => '',
    );
  }
}
