import { contentWords, termOf, words } from '../lang/words';
import type { Evidence } from './evidence';
import type { Scored } from './fuse';
import { TOPICS } from './heads';
import { filedText, type MemoryIndex } from './memory-index';
import { topicsAt } from './memory-topics';
import type { Question } from './question';
import type { Shares } from './relevance';
import type { Reason } from './request';

/** A route that added less than this is not worth naming. */
const MIN_SHARE = 0.08;
const MAX_WORDS = 4;

function sharedTopic({ slot, reading }: Evidence, index: MemoryIndex): string {
  const shared = topicsAt(index, slot).map((chance, at) => chance * (reading.topics[at] as number));
  return TOPICS[shared.indexOf(Math.max(...shared))] as string;
}

/** An entity that the draft names, or else the shared words as the memory spells them. */
function wordReason({ memory, reading }: Evidence): Reason {
  const isNamed = (entity: string) => {
    const terms = contentWords(entity);
    return terms.length > 0 && terms.every((term) => reading.terms.includes(term));
  };
  const entity = memory.entities.find(isNamed);
  if (entity) return { route: 'entity', entity };
  const sought = new Set([...reading.terms, ...reading.translated]);
  const shared = new Set(words(filedText(memory)).filter((word) => sought.has(termOf(word) ?? '')));
  return { route: 'keyword', words: [...shared].slice(0, MAX_WORDS) };
}

/** Why a memory was found, the strongest reason first. */
export function reasonsFor({ evidence, shares }: Scored, question: Question, index: MemoryIndex): Reason[] {
  const explain: Record<keyof Shares, () => Reason> = {
    meaning: () => ({ route: 'meaning' }),
    topic: () => ({ route: 'topic', topic: sharedTopic(evidence, index) }),
    keyword: () => wordReason(evidence),
    time: () => ({ route: 'time', phrase: (question.date ?? evidence.memory.date)?.phrase ?? '' }),
    entity: () => ({ route: 'entity', entity: evidence.entity ?? evidence.memory.subject ?? '' }),
  };
  const reasons = (Object.entries(shares) as [keyof Shares, number][])
    .sort((a, b) => b[1] - a[1])
    .filter(([, share], place) => share >= MIN_SHARE || (place === 0 && share > 0))
    .map(([route]) => explain[route]());
  return [...new Map(reasons.map((reason) => [reason.route, reason])).values()];
}
