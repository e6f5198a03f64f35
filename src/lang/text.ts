export type Language = 'en' | 'zh';

/** A half-open range of UTF-16 offsets. */
export type Span = readonly [start: number, end: number];

const HAN = /\p{Script=Han}/gu;

const countHan = (text: string): number => text.match(HAN)?.length ?? 0;

/** Chinese prose often holds long Latin names, so a Han character outweighs several letters. */
export function languageOf(text: string): Language {
  const han = countHan(text);
  return han > 0 && han * 8 >= text.length - han ? 'zh' : 'en';
}

/** A token is one Han character or four others. */
export function countTokens(text: string): number {
  const han = countHan(text);
  return han + Math.ceil((text.length - han) / 4);
}

/** The form in which two copies of one text compare equal, wherever they were read. */
export function normalise(text: string): string {
  return text.normalize('NFKC').replace(/\s+/g, ' ').trim();
}

/** The form in which one statement compares equal, whatever its case and closing mark. */
export const bare = (text: string): string =>
  normalise(text)
    .toLowerCase()
    .replace(/[.!。]+$/, '');

/** Controls, bidi overrides, zero-width marks and tag characters. Joiners stay: emoji and Persian need them. */
const INVISIBLE = /(?![\t\n\u200c\u200d])[\p{Cc}\p{Cf}]/gu;

export function stripInvisible(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(INVISIBLE, '');
}
