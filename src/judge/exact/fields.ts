import { ANCHORS } from './cues';

const MAX_HAN_FIELD = 8;
const FIELD = new RegExp(
  `^my ((?:[a-z][\\w'’-]{0,24} ){0,3}?[a-z][\\w-]{0,24}) (?:is|are) (.+)|^我的([\\u4e00-\\u9fffa-z\\d ]{1,${MAX_HAN_FIELD}}?)(?<![不总还但就也都老只可要于倒真])是(.+)`,
  'is',
);

/** The X of "My X is Y" and 我的X是Y, which labels the statement. */
export function readField(text: string): string | undefined {
  const match = FIELD.exec(text);
  const name = (match?.[1] ?? match?.[3])?.trim();
  return name && !ANCHORS.notInField.anywhere.test(name) ? name : undefined;
}
