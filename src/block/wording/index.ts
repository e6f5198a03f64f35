import { type Language, languageOf } from '../../lang/text';
import { en } from './en';
import type { BlockWording } from './wording';
import { zh } from './zh';

export const WORDING: Record<Language, BlockWording> = { en, zh };

/** Kana, Hangul, and common forms of Han characters that only Japanese has. */
const NOT_CHINESE =
  /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}駅円図売読広気楽発経済関対応実験県様働込]/gu;
const ONLY_CHINESE = /[这這们們么麼吗嗎呢吧请帮幫说译语为]/;
const HAN = /\p{Script=Han}/gu;

/** Chinese for a Chinese text, even one that quotes some Japanese or Korean. English for any other. */
export function wordingLanguageOf(text: string): Language {
  const foreign = text.match(NOT_CHINESE)?.length ?? 0;
  const mayBeChinese = foreign === 0 || (ONLY_CHINESE.test(text) && (text.match(HAN)?.length ?? 0) > foreign);
  return mayBeChinese ? languageOf(text) : 'en';
}
