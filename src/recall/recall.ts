import { cardFor } from '../memory/card';
import { isCold } from '../memory/decay';
import type { Match } from '../memory/match';
import type { Memory } from '../memory/record';
import type { Models } from '../models/models';
import { choose } from './choose';
import { filterFor } from './filter';
import { focusOf } from './focus';
import type { MemoryIndex } from './memory-index';
import { linkedTo, pointedAt } from './pointed';
import { type Query, readDraft } from './query';
import { readQuestion } from './question';
import { reasonsFor } from './reasons';
import type { Recall, RecallRequest } from './request';
import type { Context } from './routes';
import { type Scored, score } from './score';

const MAX_RANKED = 10;
const MAX_OFFERED = 3;

export function contextOf(index: MemoryIndex, request: RecallRequest, queries: readonly Query[]): Context {
  const text = queries.flatMap((query) => (query.borrows ? [] : query.text)).join('\n');
  const question = readQuestion(text, request);
  const focus = focusOf(text, index, request);
  const filter = filterFor(request, question, focus.subjects);
  const accept = (slot: number) => {
    const memory = index.at(slot);
    if (!memory || !filter(memory)) return false;
    // A card's earlier values are set aside with it.
    return memory.state === 'active' || !index.cards.isArchived(cardFor(memory));
  };
  return { ...focus, index, question, accept };
}

/** The few memories worth sending with a draft, and a few more to offer. Without `models` it goes by words alone. */
export async function recall(
  index: MemoryIndex,
  request: RecallRequest,
  models: Models | undefined,
): Promise<Recall> {
  return recallFor(index, request, index.size > 0 ? await readDraft(request, models) : []);
}

/** The same, for a draft that `readDraft` has read. */
export function recallFor(index: MemoryIndex, request: RecallRequest, queries: readonly Query[]): Recall {
  const context = contextOf(index, request, queries);
  const { question } = context;
  const toMatch = (one: Scored): Match => ({
    memory: one.memory,
    score: one.chance,
    reasons: reasonsFor(one, question),
    cold: isCold(one.memory, request.now),
  });
  const notIn = (matches: readonly { memory: Memory }[]) => (one: { memory: Memory }) =>
    !matches.some(({ memory }) => memory === one.memory);

  const pointed = pointedAt(index, request, question);
  const scored = score(context, queries, request).filter(notIn(pointed));
  const { sent, offered } = choose(question.aboutMe ? [] : scored, context);
  const chosen = [...pointed, ...sent.map(toMatch)];
  const linked = sent[0]
    ? linkedTo(sent[0].memory, context, request.now).filter(notIn([...chosen, ...offered]))
    : [];
  return {
    aboutPast: question.aboutPast,
    ranked: [...pointed, ...scored.slice(0, MAX_RANKED).map(toMatch)],
    chosen,
    offered: [...offered.map(toMatch), ...linked].slice(0, MAX_OFFERED),
  };
}
