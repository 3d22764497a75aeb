/** The server refuses a game that breaks its rules with this status. */
const UNACCEPTABLE = 422;
const TOO_MANY_REQUESTS = 429;

/** With these it refuses a ticket or a result for good, whatever the status. */
const FINAL_CODES = [
  'bad-ticket',
  'ticket-expired',
  'ticket-used',
  'already-played',
  'blocked',
  'closed',
  'too-large',
];

/** With these it refuses a game that it would take with another name, or after an upgrade. */
const PASSING_CODES = ['bad-name', 'newer-version'];

/** A request that failed, with the server's code and reason. Without a code it is worth repeating. */
export class Fault extends Error {
  readonly code?: string;
  /** The server has refused the ticket or the result itself, so it is no use keeping. */
  readonly isFinal: boolean;
  /** The server is there, and has asked for fewer requests. */
  readonly isBusy: boolean;

  constructor(reason?: string, code?: string, status?: number) {
    super(reason);
    this.code = code;
    const isRefusal = status === UNACCEPTABLE || FINAL_CODES.includes(code!);
    this.isFinal = !!code && isRefusal && !PASSING_CODES.includes(code);
    this.isBusy = status === TOO_MANY_REQUESTS;
  }
}

const PATIENCE = 15_000;

/** Rejects with a `Fault` if no answer comes in time. */
export const fetchInTime = (address: string, init: RequestInit): Promise<Response> =>
  fetch(address, { ...init, signal: AbortSignal.timeout(PATIENCE) }).catch(() => {
    throw new Fault();
  });
