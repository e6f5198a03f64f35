import type { Models, TurnLogits } from '../../models/models';
import type { Judge } from '../judge';
import { comparePairs } from './compare';
import { TurnReader } from './read';

/** The trained judge. Its calls reject when the models can't be had. */
export const modelJudge = (models: Models): Judge => ({
  async read(turns, options) {
    const readers = turns.map((turn) => new TurnReader(turn, options));
    const logits = await models.tag(readers.map(({ input }) => input));
    return readers.map((reader, row) => reader.read(logits[row] as TurnLogits));
  },
  compare: (pairs) => comparePairs(pairs, models),
});
