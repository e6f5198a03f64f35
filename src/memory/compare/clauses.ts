import type { Cue } from '../../lang/change-vocabulary';
import type { Token } from './tokens';
import { isHan } from './units';

export const hasCue = (token: Token | undefined, cue: Cue): boolean => token?.cues?.includes(cue) ?? false;

const isPredicate = (token: Token): boolean =>
  token.verb !== undefined ||
  (token.isSpeaker === true && !isHan(token.text)) ||
  hasCue(token, 'negation') ||
  hasCue(token, 'ended');

/** After "and", a subject or a verb opens a clause, where a noun only lengthens a list. */
function opensClause(rest: Token[]): boolean {
  const [next, afterNext] = rest;
  if (!next) return false;
  if (next.isSpeaker || next.isAnaphor || isPredicate(next) || hasCue(next, 'now') || hasCue(next, 'wish'))
    return true;
  return !next.key && afterNext?.key !== undefined && rest.slice(2, 4).some((token) => token.verb === 'be');
}

/** "For Acme," and ", Go and Rust" say nothing alone. 预算50万 does, though it has no verb. */
function standsAlone(tokens: Token[]): boolean {
  const hasValue = tokens.some((token) => token.slot);
  const namesThing = tokens.some(
    (token) => token.isMeasure || token.attribute || token.isSpeaker || token.person,
  );
  return tokens.some((token) => isPredicate(token) || hasCue(token, 'wish')) || (hasValue && namesThing);
}

const COMMA: Token = { text: ',', marker: 'and' };

export function splitClauses(tokens: Token[]): Token[][] {
  const pieces: Token[][] = [[]];
  for (const [index, token] of tokens.entries()) {
    const endsClause =
      token.isPause ||
      token.marker === 'clause' ||
      (token.marker === 'and' && opensClause(tokens.slice(index + 1)));
    if (endsClause) pieces.push([]);
    else pieces.at(-1)?.push(token);
  }

  const clauses: Token[][] = [];
  let opening: Token[] = [];
  for (const piece of pieces.filter((candidate) => candidate.length > 0)) {
    const previous = clauses.at(-1);
    if (standsAlone(piece) || (!previous && standsAlone([...opening, ...piece]))) {
      clauses.push([...opening, ...piece]);
      opening = [];
    } else if (previous) previous.push(COMMA, ...piece);
    else opening.push(...piece);
  }
  return opening.length > 0 ? [opening] : clauses;
}
