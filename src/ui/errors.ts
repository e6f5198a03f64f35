import { errors } from '../i18n/strings';
import { MAX_MEMORY_LENGTH } from '../memory/record';
import { EngineError, type ErrorCode } from '../protocol/errors';

const causes: Record<ErrorCode, string> = {
  ...errors,
  'too-long': errors['too-long']({ max: MAX_MEMORY_LENGTH }),
};

/** Words any error for the user. One that we didn't foresee keeps its own message, to name the cause. */
export function describeError(error: unknown): string {
  if (error instanceof EngineError && error.code !== 'internal') return causes[error.code];
  return `${causes.internal} ${error instanceof Error ? error.message : String(error)}`;
}
