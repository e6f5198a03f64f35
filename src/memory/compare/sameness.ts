import type { Claim, Term } from './claims';
import { QUANTITY_SLOTS } from './quantities';
import { isTaste } from './terms';
import { isHan } from './units';

/** The value says as much by itself: "my dog is (called) Rex". */
const SELF_EVIDENT = ['name', 'device'];

/** Chinese words are cut unevenly from one sentence to the next, so they are compared by their characters. */
const piecesOf = ({ key }: Term): string[] => (isHan(key) && !key.includes('/') ? [...key] : [key]);

function marksOf(claim: Claim, term: Term): string[] {
  const mood = [
    claim.owner,
    claim.isNegated,
    claim.isWish,

    isTaste(claim),
    term.role === 'former',
  ].join();

  const kind = QUANTITY_SLOTS.includes(term.slot ?? '') ? term.slot : '';
  return piecesOf(term).map((piece) => `${mood},${kind},${piece}`);
}

/** 山东 adds nothing to 山东青岛, nor 年龄 to 30岁. */
const particularTerms = (claim: Claim): Term[] =>
  claim.terms.filter(
    (term) => term.key !== 'age' && !claim.terms.some((other) => other.key.startsWith(`${term.key}/`)),
  );

/** Everything that the claims say, as a set that wording and word order don't change. */
function contentOf(claims: Claim[]): Set<string> {
  return new Set(
    claims.flatMap((claim) => [
      ...particularTerms(claim).flatMap((term) => marksOf(claim, term)),
      ...claim.nuances,
      ...claim.attributes
        .filter((attribute) => !SELF_EVIDENT.includes(attribute) || claim.terms.length === 0)
        .map((attribute) => `${claim.owner},${claim.isNegated},${attribute}`),
    ]),
  );
}

/** Order matters among things of a kind: "English into Chinese" is not "Chinese into English". */
function keepsOrder(a: Claim[], b: Claim[]): boolean {
  // Only "is" may be turned round: "the cat chased the dog" may not.
  const mayTurn = [a, b].some((claims) => claims.some(({ verb }) => verb === 'be' || verb === 'know'));
  const alike = (claims: Claim[]) => {
    const kinds = new Map<string, string[]>();
    for (const term of claims.flatMap(particularTerms)) {
      const free = term.isName || term.person ? 'named' : undefined;
      const kind =
        term.valueClass ?? (term.slot === 'named' ? undefined : term.slot) ?? (mayTurn ? free : 'word');
      if (kind) kinds.set(kind, [...new Set([...(kinds.get(kind) ?? []), ...piecesOf(term)])]);
    }
    return kinds;
  };
  const others = alike(b);
  return [...alike(a)].every(([kind, keys]) => {
    const otherKeys = others.get(kind) ?? [];
    const shared = keys.filter((key) => otherKeys.includes(key));
    return shared.join() === otherKeys.filter((key) => keys.includes(key)).join();
  });
}

export function saysTheSame(a: Claim[], b: Claim[]): boolean {
  const content = contentOf(a);
  const other = contentOf(b);
  const isEqual = content.size === other.size && [...content].every((mark) => other.has(mark));
  return isEqual && a.some((claim) => claim.terms.length > 0) && keepsOrder(a, b);
}

/**
 * Whether `fuller` says all that `plain` says. More words narrow a denial ("no meat", "no red meat") or a rule
 * ("be brief", "be brief in emails"), so those never count.
 */
export function saysAllOf(fuller: Claim[], plain: Claim[]): boolean {
  return plain.every((claim) => {
    const content = contentOf([claim]);
    return fuller.some((other) => {
      if (saysTheSame([other], [claim])) return true;
      const wider = contentOf([other]);
      const extra = other.terms.filter((term) => !claim.terms.some(({ key }) => key === term.key));
      const narrows = extra.some(
        (term) => !term.slot && (term.role === 'subject' || isTaste(claim) || term.isMeasure),
      );
      const isPlainFact =
        claim.verb !== undefined && !claim.isNegated && claim.terms.some((term) => term.slot);
      const isUse =
        (claim.verb === other.verb || claim.attributes.length > 0) &&
        claim.nuances.join() === other.nuances.join();
      return (
        isPlainFact &&
        isUse &&
        !narrows &&
        [...content].every((mark) => wider.has(mark)) &&
        keepsOrder([other], [claim])
      );
    });
  });
}
