import { contentWords } from '../lang/words';
import { isCold, strength } from '../memory/decay';
import type { Match, Reason } from '../memory/match';
import type { Memory } from '../memory/record';
import { bestSlots } from './best';
import { filterFor } from './filter';
import type { MemoryIndex } from './memory-index';
import type { Question } from './question';
import type { RecallRequest } from './request';
import type { Context } from './routes';

const MAX_POINTED = 10;
/** A name that more memories hold links nothing. */
const MAX_LINKED = 4;

/** The user's own traits: what lasts first, and then what is strongest. */
function portrait(memories: Memory[], now: number): Memory[] {
  const weight = (memory: Memory) =>
    strength(memory, now) + Number(Boolean(memory.lasting)) + Number(memory.type === 'preference') / 2;
  return memories
    .filter((memory) => !memory.subject && !isCold(memory, now))
    .map((memory) => ({ memory, weight: weight(memory) }))
    .sort((a, b) => b.weight - a.weight)
    .map(({ memory }) => memory);
}

/** What a draft points at without describing it: a turn of this chat, or the user. These are sent unscored. */
export function pointedAt(index: MemoryIndex, request: RecallRequest, question: Question): Match[] {
  const { chatId, now } = request;
  const { turn, aboutMe } = question;
  const accept = filterFor(request, question, []);
  const matches = (memories: Memory[], reason: Reason) =>
    memories
      .slice(0, MAX_POINTED)
      .map((memory) => ({ memory, score: 1, reasons: [reason], cold: isCold(memory, now) }));

  if (aboutMe) return matches(portrait([...index.all()].filter(accept), now), { route: 'meaning' });
  if (!turn || !chatId) return [];
  const wasSaidThen = ({ sources }: Memory) =>
    sources.some((source) => source.chatId === chatId && source.turn === turn);
  return matches(index.inChat(chatId).filter(wasSaidThen).filter(accept), { route: 'turn', turn });
}

/** The memories that share an uncommon name with one that goes. */
export function linkedTo(sent: Memory, { index, accept }: Context, now: number): Match[] {
  const linked = sent.entities.flatMap((entity) => {
    const hasIt = (slot: number) => accept(slot) && (index.at(slot) as Memory).entities.includes(entity);
    const slots = bestSlots(index.keywords.score(contentWords(entity)), MAX_LINKED + 1, hasIt, 0);
    return slots.length > MAX_LINKED ? [] : slots.map((slot) => [index.at(slot) as Memory, entity] as const);
  });
  return [...new Map(linked)]
    .filter(([memory]) => !isCold(memory, now))
    .map(([memory, entity]) => ({ memory, score: 0, reasons: [{ route: 'entity', entity }], cold: false }));
}
