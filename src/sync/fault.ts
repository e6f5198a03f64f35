/** Why sync can't start or go on. A view words each for the user. */
export type SyncCause =
  | 'bad-address'
  | 'insecure-address'
  | 'no-access'
  | 'unreachable'
  | 'unauthorized'
  | 'no-place'
  | 'read-only'
  | 'full'
  | 'refused'
  | 'short-passphrase'
  | 'wrong-passphrase'
  | 'no-key'
  | 'other-key'
  | 'other-account'
  | 'damaged'
  | 'newer-format'
  | 'internal';

export interface SyncFault {
  cause: SyncCause;
  /** A file's name, or what a server or the system said. */
  detail?: string;
}

export class SyncError extends Error {
  readonly fault: SyncFault;

  constructor(cause: SyncCause, detail?: string) {
    super(detail ? `${cause}: ${detail}` : cause);
    this.fault = { cause, detail };
  }
}

export const faultOf = (error: unknown): SyncFault =>
  error instanceof SyncError ? error.fault : { cause: 'internal', detail: String(error) };
