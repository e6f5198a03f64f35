const DIGITS = '零一二三四五六七八九';

/** A pattern for what `readNumber` reads. */
export const NUMBER = String.raw`\d{1,3}|[一二两三四五六七八九十]{1,3}`;

/** Reads digits, or a Chinese numeral below a hundred. */
export function readNumber(text: string): number {
  if (/^\d/.test(text)) return Number(text);
  const digit = (character: string) => DIGITS.indexOf(character.replace('两', '二'));
  const [tens = '', units] = text.split('十');
  if (units === undefined) return digit(tens.slice(0, 1));
  return (tens ? digit(tens) : 1) * 10 + (units ? digit(units) : 0);
}
