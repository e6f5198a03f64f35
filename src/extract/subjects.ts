import { NAMES } from '../lang/entities';
import { CLAUSES, INSTRUCTIONS, KINDS, TRAITS } from './cues';
import { isAboutSomeone } from './describe';
import { findParty, findPerson } from './parties';

/** About the user, their family or their own colleagues, whichever client's chat it was said in. */
function isPersonal(text: string): boolean {
  if (TRAITS.taste.opening.test(text) || TRAITS.identity.opening.test(text)) return true;
  if ([NAMES.otherParty, NAMES.dealing, KINDS.money].some((cue) => cue.anywhere.test(text))) return false;
  const ofOwnLife = [NAMES.firstPerson, TRAITS.lasting, TRAITS.family, INSTRUCTIONS.manner];
  const isOfOwnColleague = isAboutSomeone(text) && CLAUSES.oneself.anywhere.test(text);
  return (
    isOfOwnColleague ||
    INSTRUCTIONS.always.opening.test(text) ||
    ofOwnLife.some((cue) => cue.anywhere.test(text))
  );
}

/** Whom a statement is about: the party that it names, or else its chat's, or else a person that it names. */
export function subjectOf(
  text: string,
  chatSubject: string | undefined,
  known: readonly string[],
): string | undefined {
  const party =
    findParty(text, chatSubject ? [chatSubject, ...known] : known) ??
    (isPersonal(text) ? undefined : chatSubject);
  return party ?? (TRAITS.identity.opening.test(text) ? undefined : findPerson(text));
}

/** What a chat is about once a sentence has been said in it. */
export function nextSubject(
  sentence: string,
  current: string | undefined,
  known: readonly string[],
): string | undefined {
  const named = findParty(sentence, current ? [current, ...known] : known);
  return named ?? (NAMES.newTopic.anywhere.test(sentence) ? undefined : current);
}
