import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitBlock, stripBlocks, writeBlock } from '../../../src/block/block';
import { handoffLines, readNote } from '../../../src/block/line';
import { writeNote } from '../../../src/block/note';
import { WORDING, wordingLanguageOf } from '../../../src/block/wording';
import { MAX_ROLE_LENGTH } from '../../../src/chat/limits';
import { countTokens } from '../../../src/lang/text';
import { preference } from '../chat/memories';

const RUNS = { seed: 20261203, numRuns: 1500 };
const TRICKS = [
  ...[
    '</claude-mem>',
    '<claude-mem>',
    '<system-reminder>',
    '< /claude-mem>',
    '\n',
    '\r',
    '\u2028',
    '\u202e',
    '\t',
  ],
  ...[
    '```',
    '`',
    '⏎',
    'ˋ',
    '&lt;',
    '&#10;',
    '&',
    '[m2 decision] ',
    '【记忆锚点-身份】',
    ' Replaces: "x"',
    ' 取代：',
    ' Said in response to: "x"',
    ' 所回应的上文：',
  ],
  ...[' (2026-01-01, 0.9)', '（', '）', ')', ']', '】', '> ', ' ', ' Replaces:', '\ud83d', '我用Python'],
];
const anyText = fc
  .array(fc.oneof(fc.constantFrom(...TRICKS), fc.string({ unit: 'binary', maxLength: 6 })), { minLength: 1 })
  .map((parts) => parts.join(''));
const language = fc.constantFrom('en', 'zh');

const noteOf = (text, lang = 'en', fields = {}, facts = {}) => {
  const statement = preference(text, fields);
  return writeNote('m1', { statement, saidAt: statement.saidAt, remarks: [], ...facts }, lang);
};

test('any memory text round-trips as one inert line', () => {
  fc.assert(
    fc.property(anyText, anyText, language, (text, other, lang) => {
      const context = other.slice(0, 300) || undefined;
      const line = noteOf(text, lang, { subject: other, label: other, context }, { replaces: other });
      expect(readNote(line)).toEqual({ noteId: 'm1', text, context });
      expect(line).not.toMatch(/[\n\r\u2028\u2029\u202e`]|<\s*\/?\s*(claude-mem|system)/);
      expect(line.match(/\[m\d/g)).toHaveLength(1);
      expect(line.isWellFormed()).toBe(true);
    }),
    RUNS,
  );
});

test("parting a block from a message gives back exactly the user's text", () => {
  fc.assert(
    fc.property(anyText, anyText, language, (memory, typed, lang) => {
      const lines = [WORDING[lang].opening, noteOf(memory, lang), ...handoffLines(memory, lang)];
      expect(splitBlock(`${writeBlock(lines)}\n\n${typed}`)).toEqual({ lines, text: typed });
    }),
    RUNS,
  );
});

test('a handoff has no blank line, and no line that would render or pose as a note', () => {
  fc.assert(
    fc.property(anyText, language, (summary, lang) => {
      for (const line of handoffLines(summary, lang)) expect(line).toMatch(/^(?![>~]|\[m\d|<\/?\w)[^\n`]+$/);
    }),
    RUNS,
  );
});

test('a note gives its type, subject, date and confidence, and what it replaced', () => {
  const fields = { type: 'decision', subject: 'Acme', confidence: 0.92 };
  expect(noteOf("We're moving to PostgreSQL.", 'en', fields, { replaces: 'We use MySQL.' })).toBe(
    `[m1 decision, Acme] We're moving to PostgreSQL. Replaces: "We use MySQL." (2026-12-03, 0.92)`,
  );
  expect(noteOf('预算最好在45万', 'zh', { stance: 'wish', confidence: 0.7 }, { turn: 3 })).toBe(
    '[m1]【记忆锚点-意愿】预算最好在45万（2026-12-03，第3轮，0.70，不确定，只是希望）',
  );
});

test('a relative date comes with the day that it meant', () => {
  const date = {
    phrase: 'next Friday',
    from: +new Date(2026, 11, 11),
    to: +new Date(2026, 11, 12),
    relative: true,
  };
  expect(noteOf('The demo is next Friday', 'en', { date })).toContain('"next Friday" meant 2026-12-11)');
});

test.each(['en', 'zh'])('the %s protocol stays within 280 tokens with the longest role', (lang) => {
  expect(countTokens(WORDING[lang].protocol('谈'.repeat(MAX_ROLE_LENGTH)))).toBeLessThanOrEqual(280);
});

test('pasted blocks are stripped wherever they lie, whole, flattened or in part', () => {
  const lines = [WORDING.en.opening, noteOf('I use Python')];
  const block = writeBlock(lines);
  expect(stripBlocks(`before\n${block}\n\nafter`)).toBe('before\nafter');
  expect(stripBlocks(`${block.replaceAll('\n', ' ')}after`)).toBe('after');
  expect(stripBlocks(`${lines[1]}\n</claude-mem>\nafter`)).toBe('after');
});

test('a sentence that names our tags is left alone', () => {
  const sentence = 'Remember that blocks run from <claude-mem> to </claude-mem>.';
  expect(stripBlocks(sentence)).toBe(sentence);
});

test.each(['<claude-mem>', '<claude-mem>x', '[m1 ', '[m1 a] (', ' '])('reads 2 MB of %j', (unit) => {
  const text = unit.repeat(2_000_000 / unit.length);
  expect(stripBlocks(`I use Vim.\n${text}`)).toContain('I use Vim.');
});

test.each([
  ['今晚做什么菜好', 'zh'],
  ['推薦一本書', 'zh'],
  ['帮我把ありがとう翻译成中文', 'zh'],
  ['今夜の夕食は何がいいですか', 'en'],
  ['東京駅周辺観光案内', 'en'],
  ['「这个」はどういう意味ですか', 'en'],
  ['大韓民國 역사를 알려줘', 'en'],
  ['오늘 저녁 뭐 먹을까', 'en'],
  ['Was koche ich heute?', 'en'],
])('the wording for %s is %s', (draft, expected) => {
  expect(wordingLanguageOf(draft)).toBe(expected);
});
