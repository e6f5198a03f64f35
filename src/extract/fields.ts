import { ANCHORS } from './cues';

const MAX_HAN_FIELD = 8;
const FIELD = new RegExp(
  `^my ((?:[a-z][\\w'’-]{0,24} ){0,3}?[a-z][\\w-]{0,24}) (?:is|are) (.+)|^我的([\\u4e00-\\u9fffa-z\\d ]{1,${MAX_HAN_FIELD}}?)(?<![不总还但就也都老只可要于倒真])是(.+)`,
  'is',
);

/** Opens a passing state, where a field has a value: "my laptop is so slow", "my train is leaving". */
const STATE =
  /^(?:(?:not|so|too|very|really|still|being|getting|kind of|a (?:bit|little|mess)|down|off|out|slow|late|broken|dead|wrong|empty|full|stuck|gone|fine|ok|okay|sick|tired|cold|hot|ready|only \w+ing|that|what|how|why|here|this|attached|below|as follows|(?!\w+ing$)[a-z]+ing|(?!named|called|based|red)[a-z]+ed)\b|不是|这样|什么|谁|多少|如下)/;

export interface Field {
  name: string;
  /** It names the task in hand or a passing state, and so is no fact about the user. */
  passing: boolean;
}

/** Reads "My X is Y" and 我的X是Y. */
export function readField(text: string): Field | undefined {
  const match = FIELD.exec(text);
  const name = (match?.[1] ?? match?.[3])?.trim();
  const value = match?.[2] ?? match?.[4];
  if (!name || !value || /\b(?:who|that|which|says?|said|thinks?|and|i)\b/i.test(name)) return undefined;
  return { name, passing: ANCHORS.passingField.closing.test(name) || STATE.test(value) };
}
