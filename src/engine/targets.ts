import { inScope } from '../chat/entry';
import type { Place } from '../chat/turn';
import { contentWords } from '../lang/words';
import type { Memory } from '../memory/record';
import type { Models } from '../models/models';
import type { MemoryIndex } from '../recall/memory-index';
import { search } from '../recall/search';

const SEARCH_LIMIT = 20;

/** Where a request that points at memories was made. */
export interface Vantage extends Place {
  turn: number;
  chatSubject?: string;
}

const lastTurnIn = (memory: Memory, { chatId, turn }: Vantage): number =>
  Math.max(
    0,
    ...memory.sources.map((source) =>
      chatId && source.chatId === chatId && (source.turn ?? 0) < turn ? (source.turn ?? 0) : 0,
    ),
  );

function shareOfWords(words: string, { text, subject = '', label = '' }: Memory): number {
  const wanted = contentWords(words);
  const own = `${text} ${subject} ${label}`.toLowerCase();
  const terms = new Set(contentWords(own));
  const isHan = (word: string) => /\p{Script=Han}/u.test(word);
  const found = wanted.filter((word) => terms.has(word) || (isHan(word) && own.includes(word)));
  return wanted.length > 0 ? found.length / wanted.length : 0;
}

/** The active memories that "forget what I said about X" means. In doubt, fewer. */
export async function findForgetTargets(
  index: MemoryIndex,
  request: { topic: string; recent: boolean },
  vantage: Vantage,
  models: Models | undefined,
): Promise<Memory[]> {
  const isCurrent = (memory: Memory) => memory.state === 'active' && inScope(memory, vantage.projectId);
  const saidHere = index
    .inChat(vantage.chatId ?? '')
    .filter((memory) => isCurrent(memory) && lastTurnIn(memory, vantage) > 0);
  const justSaid = saidHere.filter((memory) => lastTurnIn(memory, vantage) === vantage.turn - 1);
  if (contentWords(request.topic).length === 0) return request.recent ? justSaid : [];

  const isNamed = (memory: Memory) => shareOfWords(request.topic, memory) > 0.5;
  const namedHere = saidHere.filter(isNamed);
  if (request.recent && namedHere.length > 0) {
    const latest = Math.max(...namedHere.map((memory) => lastTurnIn(memory, vantage)));
    return namedHere.filter((memory) => lastTurnIn(memory, vantage) === latest);
  }
  if (request.recent) return search(index, request.topic, models, (memory) => justSaid.includes(memory), 1);

  const found = await search(index, request.topic, models, isCurrent, SEARCH_LIMIT);
  const named = [...new Set([...namedHere, ...found.filter(isNamed)])];
  if (named.length === 0) return found.filter((memory) => saidHere.includes(memory)).slice(0, 1);
  // One client's quote is not another's.
  const subject = (namedHere[0] ?? named.find((memory) => memory.subject === vantage.chatSubject) ?? named[0])
    ?.subject;
  return named.filter((memory) => memory.subject === subject);
}

/** The open to-do that `words` report as finished. A bare "done" means the one from the turn before. */
export async function findFinishedTodo(
  index: MemoryIndex,
  words: string,
  vantage: Vantage,
): Promise<Memory | undefined> {
  const isOpen = (memory: Memory) =>
    memory.state === 'active' &&
    (memory.label === 'todo' || memory.label === 'deadline') &&
    inScope(memory, vantage.projectId) &&
    (!memory.subject || !vantage.chatSubject || memory.subject === vantage.chatSubject);
  const candidates =
    contentWords(words).length > 0
      ? (await search(index, words, undefined, isOpen, SEARCH_LIMIT)).filter(
          (todo) => shareOfWords(words, todo) > 0.5,
        )
      : index
          .inChat(vantage.chatId ?? '')
          .filter((todo) => isOpen(todo) && lastTurnIn(todo, vantage) === vantage.turn - 1);
  return candidates.length === 1 ? candidates[0] : undefined;
}
