import type { Judge } from '../judge/judge';
import { rulesJudge } from '../judge/rules';
import type { ModelHost } from '../models/host';

/** The judge that the engine runs with. */
export const judgeOn = (host: ModelHost): Judge =>
  rulesJudge(() => (host.status === 'ready' ? host.background : undefined));
