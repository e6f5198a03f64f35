import { normalise } from '../../lang/text';
import type { Memory } from '../record';
import { readClaims } from './claims';
import { saysAllOf } from './sameness';
import { compareTexts } from './texts';
import { doubt, type Verdict } from './verdict';

/** Above this cosine, words that add nothing to a stored memory are a duplicate of it. */
const DUPLICATE_ABOVE = 0.9;
/** Above this one, the idle pass may fold a memory into a fuller one. */
const OVERLAP_ABOVE = 0.8;

const folded = (text = ''): string => normalise(text).toLowerCase();
const mentions = (memory: Memory, subject: string): boolean => folded(memory.text).includes(subject);

/** Whether two memories are about one client, product or person. `maybe`: only one of them has a subject. */
function sharesSubject(a: Memory, b: Memory): 'yes' | 'maybe' | 'no' {
  if (a.projectId !== b.projectId) return 'no';
  const [first, second] = [folded(a.subject), folded(b.subject)];
  if (first === second) return 'yes';
  if (first && second) return 'no';
  return mentions(first ? b : a, first || second) ? 'yes' : 'maybe';
}

/** "Due next Friday", said a month apart, names two days. */
const namesOtherDay = ({ date: a }: Memory, { date: b }: Memory): boolean =>
  a !== undefined && b !== undefined && a.relative && b.relative && (a.to <= b.from || b.to <= a.from);

/** How the later of two memories bears on the earlier. It never reaches across scopes or subjects. */
export function compare(stored: Memory, incoming: Memory, similarity?: number): Verdict {
  const subject = sharesSubject(stored, incoming);
  if (subject === 'no') return 'distinct';
  const [earlier, later] = incoming.saidAt < stored.saidAt ? [incoming, stored] : [stored, incoming];
  const verdict = compareTexts(earlier.text, later.text, similarity);

  if (verdict === 'same' && namesOtherDay(stored, incoming)) return 'unsure';
  if (verdict === 'same') return subject === 'yes' || isAboutUser(stored) ? 'same' : 'distinct';
  if (verdict === 'distinct') {
    const addsNothing = (similarity ?? 0) >= DUPLICATE_ABOVE && covers(stored, incoming, DUPLICATE_ABOVE);
    return addsNothing ? 'same' : 'distinct';
  }
  const isSameThing = (subject === 'yes' || isAboutUser(earlier)) && stored.stance === incoming.stance;
  return isSameThing ? verdict : doubt(verdict);
}

/** The user's own name or home stays theirs in a chat about a client. */
const isAboutUser = (memory: Memory): boolean => memory.label === 'identity' && !memory.subject;

/**
 * Adds the Claude extractor's view, which reads wording better than the rules do. It can't cross a scope or a
 * subject, nor make a duplicate of words that hold a value which the stored memory lacks.
 */
export function compareWithHint(stored: Memory, incoming: Memory, hint: 'same' | 'replaces'): Verdict {
  const own = compare(stored, incoming);
  const subject = sharesSubject(stored, incoming);
  if (subject === 'no' || own === 'same' || own === 'changed') return own;
  if (hint === 'replaces')
    return subject === 'yes' && stored.stance === incoming.stance ? 'changed' : 'unsure';

  const [known, claims] = [readClaims(stored.text), readClaims(incoming.text)];
  const keys = new Set(known.flatMap((claim) => claim.terms.map((term) => term.key)));
  const addsNoValue = claims.every((claim) => claim.terms.every((term) => !term.slot || keys.has(term.key)));
  const keepsMood = claims.every((claim) =>
    known.some(({ owner, isNegated }) => owner === claim.owner && isNegated === claim.isNegated),
  );
  return own === 'distinct' && subject === 'yes' && addsNoValue && keepsMood ? 'same' : own;
}

/** Whether `fuller` says everything that `other` says, of the same thing. */
export function covers(fuller: Memory, other: Memory, similarity: number): boolean {
  if (similarity < OVERLAP_ABOVE || sharesSubject(fuller, other) !== 'yes') return false;
  if (fuller.stance !== other.stance || namesOtherDay(fuller, other)) return false;
  const claims = readClaims(other.text);
  return claims.length > 0 && saysAllOf(readClaims(fuller.text), claims);
}
