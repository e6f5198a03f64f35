import type { Judge } from '../judge/judge';
import { modelJudge } from '../judge/model/judge';
import type { ModelHost } from '../models/host';
import { EngineError } from '../protocol/errors';

export const lacksModel = (error: unknown): boolean =>
  error instanceof EngineError && error.code === 'no-model';

/** The judge that the engine runs with. Without the model a reading rejects with `no-model`, and all pairs hold. */
export function judgeOn(host: ModelHost): Judge {
  const judge = modelJudge(host.background);
  const isGone = () => host.status === 'missing' || host.status === 'failed';
  return {
    read: (turns, options) =>
      judge.read(turns, options).catch((error) => {
        throw isGone() ? new EngineError('no-model') : error;
      }),
    // `unsure` would flag every pair that shares a word, and hide true facts behind conflicts.
    compare: async (pairs) => (isGone() ? pairs.map(() => 'distinct') : judge.compare(pairs)),
  };
}
