import { ANCHORS } from './cues';

const MAX_HAN_FIELD = 8;
const FIELD = new RegExp(
  `^my ((?:[a-z][\\w'’-]{0,24} ){0,3}?[a-z][\\w-]{0,24}) (?:is|are) (.+)|^我的([\\u4e00-\\u9fffa-z\\d ]{1,${MAX_HAN_FIELD}}?)(?<![不总还但就也都老只可要于倒真])是(.+)`,
  'is',
);

interface Field {
  name: string;
  /** It names the task in hand or a passing state, and so is no fact about the user. */
  passing: boolean;
}

/** Reads "My X is Y" and 我的X是Y. */
export function readField(text: string): Field | undefined {
  const match = FIELD.exec(text);
  const name = (match?.[1] ?? match?.[3])?.trim();
  const value = match?.[2] ?? match?.[4];
  if (!name || !value || ANCHORS.notInField.anywhere.test(name)) return undefined;
  // A capital marks a name, as in "my city is Reading".
  const isState = ANCHORS.passingState.opening.test(value) && !/^[A-Z]/.test(value);
  return { name, passing: isState || ANCHORS.passingField.closing.test(name) };
}
