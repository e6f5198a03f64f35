import { syncFaults } from '../../locales/en.json';
import { MAX_MEMORY_LENGTH } from '../memory/record';
import { EngineError, type ErrorCode } from '../protocol/errors';
import { SyncError, type SyncFault } from '../sync/fault';

const REFUSALS: Partial<Record<ErrorCode, string>> = {
  empty: 'There is no text to remember.',
  'too-long': `A memory holds at most ${MAX_MEMORY_LENGTH} characters.`,
  secret: 'It seems to hold a password, key or other secret, and was not saved.',
};

export const describeFault = ({ cause, detail }: SyncFault): string =>
  `${syncFaults[cause]}${detail ? ` (${detail})` : ''}`;

export function describeError(error: unknown): string {
  if (error instanceof SyncError) return describeFault(error.fault);
  if (error instanceof EngineError) return REFUSALS[error.code] ?? error.message;
  return error instanceof Error ? error.message : String(error);
}
