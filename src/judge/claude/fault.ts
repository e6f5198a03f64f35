/** Why a request gave no findings. Only this is kept of an error, since its message may echo the request. */
export type ClaudeFault =
  | 'bad-key'
  | 'no-access'
  | 'forbidden'
  | 'no-credit'
  | 'spend-limit'
  | 'no-workspace'
  | 'no-model'
  | 'rejected'
  | 'rate-limited'
  | 'overloaded'
  | 'offline'
  | 'timed-out'
  | 'refused'
  | 'truncated'
  | 'malformed'
  | 'over-cap';

/** Whether the same request may succeed later. */
export const isTransient = (fault: ClaudeFault): boolean =>
  fault === 'rate-limited' || fault === 'overloaded' || fault === 'offline' || fault === 'timed-out';

/** Whether every request will fail until the user acts. */
export const needsUser = (fault: ClaudeFault): boolean =>
  ['bad-key', 'forbidden', 'no-credit', 'spend-limit', 'no-workspace', 'no-model', 'over-cap'].includes(
    fault,
  );
