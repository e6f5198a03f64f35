import type { Judge } from '../judge/judge';
import { modelJudge } from '../judge/model/judge';
import type { ModelHost } from '../models/host';

/** The judge that the engine runs with. */
export const judgeOn = (host: ModelHost): Judge => modelJudge(host.background);
