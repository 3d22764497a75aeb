import { ERASED, isBlocked } from '../element/storage/browser-storage.js';
import { storageOf, type DataOwner } from './export.js';
import { Transaction } from './transaction.js';

/** Removes all that the games keep in this browser for one user. Their games start afresh, in every tab. */
export function eraseData(owner: DataOwner = {}): void {
  if (isBlocked()) return;
  const storage = new Transaction(storageOf(owner).prefix);
  for (const key of storage.keysAfter('')) storage.remove(key);
  storage.writeUncounted(ERASED, '1');
  storage.remove(ERASED);
  storage.announce();
}
