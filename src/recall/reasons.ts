import { termOf, words } from '../lang/words';
import type { Reason } from '../memory/match';
import type { Evidence } from './evidence';
import { filedText } from './memory-index';
import type { Question } from './question';
import { CLOSE_IN_MEANING } from './search';

const MAX_WORDS = 4;

/** Why a memory was found. Shared words are given as the memory spells them. */
export function reasonsFor({ memory, query, signals }: Evidence, { date }: Question): Reason[] {
  const shared = new Set(words(filedText(memory)).filter((word) => query.terms.includes(termOf(word) ?? '')));
  const reasons: Reason[] = [];
  if (signals.isThen && date) reasons.push({ route: 'time', phrase: date.phrase });
  if (signals.onSubject && memory.subject) reasons.push({ route: 'entity', entity: memory.subject });
  if (shared.size > 0) reasons.push({ route: 'keyword', words: [...shared].slice(0, MAX_WORDS) });
  if ((signals.meaning ?? 0) >= CLOSE_IN_MEANING) reasons.push({ route: 'meaning' });
  return reasons;
}
