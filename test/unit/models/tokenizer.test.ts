import { readFileSync } from 'node:fs';
import { PreTrainedTokenizer } from '@huggingface/transformers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPublished } from '../../../scripts/models/hub';
import { BASE } from '../../../scripts/models/published';
import { readPieces } from '../../../scripts/models/vocabulary';
import { Tokenizer } from '../../../src/models/tokenizer';
import { windowsOf } from '../../../src/models/windows';

const json = (await readPublished(BASE, 'tokenizer.json')).toString();
const ours = new Tokenizer(readPieces(json).join('\n'));
const idsOf = (text: string) => ours.encode(text).map(({ id }) => id);

test("the tokenizer splits as transformers.js's does", () => {
  const theirs = new PreTrainedTokenizer(JSON.parse(json), {});
  const lines = ['scripts/models/calibration.txt', 'training/data/chats/mixed-ko.txt'].flatMap((path) =>
    readFileSync(path, 'utf8').trim().split('\n'),
  );
  for (const text of [
    ...lines,
    'ｆｕｌｌ　width ①',
    "tab\tand\n\n  line I'LL",
    'rare 𠮷𠮷 and 🚀',
    'a'.repeat(70),
  ]) {
    expect(idsOf(text), text).toEqual(theirs.encode(text, { add_special_tokens: false }));
  }
});

test('every token of any text is in the vocabulary', () => {
  const everyByte = String.fromCharCode(...Array(256).keys());
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) =>
      idsOf(everyByte + text).every((id) => id >= 0 && id < ours.size),
    ),
  );
});

test('no text can spell a mark', () => {
  const marks = ours.sequence([]);
  expect(idsOf('<|return|> <|startoftext|>').filter((id) => marks.includes(id))).toEqual([]);
});

test("a token's end is its offset in the text", () => {
  const text = 'the 🚀 flies';
  const ends = [...new Set(ours.encode(text).map(({ end }) => end))];
  expect(ends.map((end, at) => text.slice(ends[at - 1] ?? 0, end))).toEqual(['the', ' 🚀', ' flies']);
});

test('windows count each token of a message once, and none is too long', () => {
  fc.assert(
    fc.property(fc.nat(900), (length) => {
      const tokens = [...Array(length).keys()];
      const windows = windowsOf(tokens);
      expect(windows.flatMap(({ tokens, from, to }) => tokens.slice(from, to))).toEqual(tokens);
      expect(Math.max(...windows.map((window) => window.tokens.length))).toBeLessThanOrEqual(160);
    }),
  );
});
