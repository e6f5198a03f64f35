import type { Question } from './question';
import type { Context } from './routes';
import type { Scored } from './score';

/** A useless note costs the user's trust, while a useless offer costs a glance. */
const SEND_FROM = 0.3;
const OFFER_FROM = 0.035;
const MOST_SENT: Record<Question['kind'], number> = { plain: 4, confirm: 5, review: 10 };

/** The two tiers, out of `scored`, best first. What lies on another card than the draft's is at most offered. */
export function choose(
  scored: readonly Scored[],
  { question: { kind, byDate }, isSibling, isOutsider, rivalsAmong }: Context,
): Record<'sent' | 'offered', Scored[]> {
  // A question for all of a period, or all of a subject, describes no memory.
  const isAskedFor = ({ signals }: Scored) =>
    (byDate && signals.isThen) || (kind === 'review' && signals.onSubject);
  const mayGo = scored.filter(({ memory }) => !isSibling(memory) && !isOutsider(memory));
  const askedFor = mayGo.filter(isAskedFor);
  const probable = mayGo.filter((one) => one.chance >= SEND_FROM && !isAskedFor(one));
  const rivals = kind === 'review' ? [] : rivalsAmong(probable.map(({ memory }) => memory));
  const likely = probable.filter(({ memory }) => !rivals.includes(memory));
  const sent = [...askedFor, ...(byDate && askedFor.length > 0 ? [] : likely)].slice(0, MOST_SENT[kind]);
  const offered = scored.filter((one) => one.chance >= OFFER_FROM && !sent.includes(one));
  return { sent, offered };
}
