import type { Marker } from '../../lang/change-vocabulary';
import { hasCue } from './clauses';
import type { Token } from './tokens';
import { isHan } from './units';

/**
 * In "the billing API moved from Java to Go for speed, because…", `billing API` is the subject, `Java` the
 * former value, `Go` the value, `speed` the purpose, and the rest an aside.
 */
export type Role = 'subject' | 'value' | 'former' | 'purpose' | 'aside';

export interface Placed extends Token {
  role: Role;
  /** Tokens with no verb or preposition between them share this number. */
  phrase: number;
}

/** In 我用的手机是…, 用 only describes the subject. */
const opensRelativeClause = (rest: Token[]): boolean =>
  rest[0]?.text === '的' && rest[1]?.verb === undefined && rest.some((token) => token.verb);

/** In "we moved the API to Go", the verb's object is what changed. */
const hasObject = (token: Token, rest: Token[]): boolean =>
  hasCue(token, 'change') &&
  !token.attribute &&
  rest.find((later) => later.verb || later.marker === 'to' || later.marker === 'from')?.marker !== undefined;

const VALUE_MARKERS: Marker[] = ['to', 'place'];

export function assignRoles(clause: Token[]): Placed[] {
  const isChange = clause.some((token) => hasCue(token, 'change'));
  const placed: Placed[] = [];
  let role: Role = 'subject';
  let phrase = 0;
  let hasVerb = false;

  for (const [index, token] of clause.entries()) {
    const rest = clause.slice(index + 1);
    const before: Role = role;
    const isTrailing: boolean = hasVerb && (role === 'purpose' || role === 'aside');
    const isEnglishSubject = token.isSpeaker && !isHan(token.text);
    if ((token.verb && !opensRelativeClause(rest)) || isEnglishSubject || hasCue(token, 'ended')) {
      if (!isTrailing) role = roleAfterVerb(token, rest, placed);
      hasVerb = true;
      phrase += 1;
    } else if (token.marker) {
      // The verb is one that we don't know: "mail goes through Postmark".
      const standsForVerb: boolean =
        VALUE_MARKERS.includes(token.marker) &&
        !isHan(token.text) &&
        index > 0 &&
        !clause.some((other) => other.verb || other.isSpeaker);
      role =
        standsForVerb && role === 'subject' ? 'value' : roleAfterMarker(token, before, { hasVerb, isChange });
      hasVerb ||= standsForVerb;
      phrase += 1;
    }
    placed.push({ ...token, role, phrase });
  }
  if (isChange || clause.some((token) => hasCue(token, 'ended'))) markExchange(placed);
  return placed;
}

function roleAfterVerb(token: Token, rest: Token[], placed: Placed[]): Role {
  if (hasObject(token, rest)) return 'subject';
  // 用Python写脚本: a second verb says what the tool is for.
  const followsTool =
    placed.some((earlier) => earlier.verb === 'use' && !earlier.attribute) &&
    placed.some((earlier) => earlier.role === 'value' && earlier.slot);
  return followsTool && !hasCue(token, 'change') && isHan(token.text) ? 'purpose' : 'value';
}

function roleAfterMarker(token: Token, role: Role, clause: { hasVerb: boolean; isChange: boolean }): Role {
  if (role === 'aside' && clause.hasVerb) return role;
  switch (token.marker) {
    case 'aside':
      return 'aside';
    case 'instead':
      return 'former';
    case 'from':
      return clause.isChange ? 'former' : role;
    case 'purpose':
      return clause.hasVerb ? 'purpose' : role;
    case 'to':
      return clause.hasVerb && role !== 'purpose' ? 'value' : role;
    default:
      return role;
  }
}

/** "Swapped Jest for Vitest", "replaced Jest with Vitest", 把Jest换成Vitest: the first of two alike is former. */
function markExchange(placed: Placed[]): void {
  const named = placed.filter((token) => token.key && !token.verb);
  for (const [index, first] of named.entries()) {
    const second = named[index + 1];
    if (!second || first.role === 'former' || second.role === 'former' || first.role === 'aside') continue;
    const between = placed.slice(placed.indexOf(first) + 1, placed.indexOf(second));
    const isExchanged = between.some(
      (token) =>
        hasCue(token, 'change') ||
        token.marker === 'with' ||
        token.marker === 'purpose' ||
        token.marker === 'to',
    );
    const areNames = first.role === 'value' && first.isName && (second.isName || second.slot === 'company');
    const areAlike =
      (first.slot && first.slot === second.slot) || areNames || (first.slot === 'company' && second.isName);
    if (!isExchanged || !areAlike) continue;
    first.role = 'former';
    second.role = 'value';
  }
}
