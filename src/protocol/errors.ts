/** Causes that a view words for the user. `unreachable` means that the engine died or never answered. */
export type ErrorCode =
  | 'unreachable'
  | 'forbidden'
  | 'no-consent'
  | 'not-found'
  | 'empty'
  | 'too-long'
  | 'secret'
  | 'undo-expired'
  | 'import-discarded'
  | 'read-only'
  | 'quota'
  | 'no-model'
  | 'internal';

export class EngineError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string = code,
  ) {
    super(message);
  }
}
