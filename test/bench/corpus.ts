import { readFileSync } from 'node:fs';
import { type Language, languageOf } from '../../src/lang/text';

/** A memory that every store holds, and a draft that should bring it up. */
export interface Pair {
  memory: string;
  draft: string;
}

const CHINESE_SHARE = 0.4;
/** Four hundred tokens or so, in either language. */
const LONG_DRAFT_LENGTH = { en: 1500, zh: 400 };

const linesOf = (file: string) =>
  readFileSync(new URL(`fixtures/${file}`, import.meta.url), 'utf8')
    .trim()
    .split('\n');

/** Each line is a name and its choices, in which {name} stands for a choice from that line. */
function readGrammar(language: Language): Record<string, string[]> {
  const upTo = (count: number, from: number) => Array.from({ length: count }, (_, n) => String(n + from));
  const rules = linesOf(`memories-${language}.txt`).map((line) => line.split(/: | \| /));
  return {
    day: upTo(27, 2),
    number: upTo(890, 10),
    ...Object.fromEntries(rules.map(([name, ...choices]) => [name, choices])),
  };
}

const GRAMMARS = { en: readGrammar('en'), zh: readGrammar('zh') };

/** Park and Miller's generator: every run sees the same texts. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
}

function expand(language: Language, rule: string, random: () => number): string {
  const choices = GRAMMARS[language][rule];
  const choice = choices[Math.floor(random() * choices.length)];
  return choice.replace(/\{(\w+)\}/g, (_, inner) => expand(language, inner, random));
}

const WRITTEN_PAIRS = linesOf('pairs.txt').map((line): Pair => {
  const [memory, draft] = line.split(' | ');
  return { memory, draft };
});
const [ENGLISH_PAIRS, CHINESE_PAIRS] = ['en', 'zh'].map((language) =>
  WRITTEN_PAIRS.filter(({ draft }) => languageOf(draft) === language),
);

/** English and Chinese by turns, so that any first few hold both. */
export const SHORT_PAIRS = ENGLISH_PAIRS.flatMap((pair, index) => [pair, CHINESE_PAIRS[index]]);

/** The same questions, each at the end of a page of beside-the-point talk. */
export const LONG_PAIRS = SHORT_PAIRS.map(({ memory, draft }, index): Pair => {
  const language = languageOf(draft);
  const random = seededRandom(1_000_003 * (index + 1));
  let talk = '';
  while (talk.length < LONG_DRAFT_LENGTH[language]) {
    talk += expand(language, 'aside', random) + (language === 'en' ? ' ' : '');
  }
  return { memory, draft: talk + draft };
});

/** Ordinary messages, each with a fact that no store holds. */
export const TOLD = linesOf('told.txt');

/** Distinct texts: the pairs' memories, then generated ones. A smaller store is the start of a larger. */
export function memoryTexts(count: number): string[] {
  const random = seededRandom(20_270_103);
  const texts = new Set(SHORT_PAIRS.map(({ memory }) => memory));
  while (texts.size < count) texts.add(expand(random() < CHINESE_SHARE ? 'zh' : 'en', 'memory', random));
  return [...texts].slice(0, count);
}
