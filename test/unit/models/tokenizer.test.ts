import { readFileSync } from 'node:fs';
import { PreTrainedTokenizer } from '@huggingface/transformers';
import { expect, test } from 'vitest';
import { readPublished } from '../../../scripts/models/hub';
import { PUBLISHED } from '../../../scripts/models/published';
import { unigramTokenizer } from '../../../src/models/tokenizer';

test("the unigram tokenizer splits as transformers.js's does", async () => {
  const json = JSON.parse((await readPublished(PUBLISHED.multilingual, 'tokenizer.json')).toString());
  const vocabulary: [string, number][] = json.model.vocab;
  const theirs = new PreTrainedTokenizer(json, {});
  const ours = unigramTokenizer(
    vocabulary.map(([piece]) => piece).join('\n'),
    Float32Array.from(vocabulary, ([, score]) => score),
  );
  const lines = readFileSync('scripts/models/calibration.txt', 'utf8').trim().split('\n');

  for (const text of [...lines, 'ｆｕｌｌ　width ①', 'tab\tand\nline', 'rare 𠮷𠮷 and 🚀']) {
    expect(ours.encode(text), text).toEqual(theirs.encode(text, { add_special_tokens: false }));
  }
  expect(ours.encode('</s>')).not.toContain(ours.end);
});
