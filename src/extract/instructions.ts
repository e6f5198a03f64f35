import type { Clause } from './clauses';
import { CLAUSES, INSTRUCTIONS, TRAITS } from './cues';
import { isQuestion } from './sentences';

const { always, fromNow, thisChat, addressing, notACommand, ownDoing, failing, manner, topical } =
  INSTRUCTIONS;

const MARKER = `(?:${always.source}|${fromNow.source})`;
const ADDRESSING = `^(?:${addressing.source} ?){0,2}`;
const OPENS_WITH_MARKER = new RegExp(`${ADDRESSING}${MARKER}(?! ?${notACommand.source})`, 'i');
const OPENS_WITH_COMMAND = new RegExp(`${ADDRESSING}${CLAUSES.command.source}`, 'i');
const ENDS_WITH_MARKER = new RegExp(`${MARKER}[.!]?$`, 'i');
const OWN_RULE = new RegExp(
  `^(?:${MARKER}[,，]? ?${ownDoing.source}|(?=${fromNow.source})${ownDoing.source})`,
  'i',
);

/** How long an instruction to Claude holds: for good, or for this chat. */
export type Reach = 'always' | 'chat';

/** "From now on, code only" and "Always answer in French" instruct; "from now on we use pnpm" doesn't. */
export function reachOf(sentence: string, clauses: readonly Clause[]): Reach | undefined {
  const isAlways = always.anywhere.test(sentence);
  if (!isAlways && !fromNow.anywhere.test(sentence)) return undefined;
  if (isQuestion(sentence) && !addressing.opening.test(sentence)) return undefined;
  if (OWN_RULE.test(sentence) || failing.anywhere.test(sentence)) return undefined;
  const instructs =
    clauses.some(({ text }) => OPENS_WITH_MARKER.test(text) && !OWN_RULE.test(text)) ||
    (OPENS_WITH_COMMAND.test(sentence) && ENDS_WITH_MARKER.test(sentence));
  if (!instructs) return undefined;
  return isAlways && !thisChat.anywhere.test(sentence) ? 'always' : 'chat';
}

/** It tells Claude how to answer, and names no topic. */
export function isStanding(text: string): boolean {
  if (!manner.anywhere.test(text) || topical.anywhere.test(text)) return false;
  const openings = [CLAUSES.command, CLAUSES.asking];
  const marks = [always, fromNow, INSTRUCTIONS.naming, TRAITS.preference];
  return openings.some((cue) => cue.opening.test(text)) || marks.some((cue) => cue.anywhere.test(text));
}

/** A request that is meant to last, as opposed to one for the next answer. */
export function isDirective(text: string): boolean {
  return !isQuestion(text) && (always.anywhere.test(text) || INSTRUCTIONS.directive.opening.test(text));
}
