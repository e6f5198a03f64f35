import { readFileSync } from 'node:fs';
import { cp, mkdtemp, rm, truncate } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { folderSource } from '../../../scripts/models/folder';
import { packedModels } from '../../../scripts/models/pack';
import { MODEL_FILES, tableShardFile } from '../../../src/models/catalog';
import { LocalModels } from '../../../src/models/local';
import { SPACES } from '../../../src/models/models';
import { dot } from '../../../src/recall/linear';

/** From the publishers' weights in float32: granite's by sentence-transformers, the others by NumPy. */
const references = (file: string) =>
  readFileSync(new URL(`fixtures/${file}`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

let models: LocalModels;
beforeAll(async () => {
  models = new LocalModels(folderSource(await packedModels()));
});

test.each([
  ['multilingual', 'granite-reference-vectors.jsonl'],
  ['english', 'minilm-reference-vectors.jsonl'],
] as const)("the %s model gives its publisher's vectors", async (space, file) => {
  for (const { text, vector } of references(file)) {
    const [ours] = await models.embed(space, [text]);
    expect(dot(ours, Float32Array.from(vector)), text).toBeGreaterThan(0.995);
    expect(dot(ours, ours)).toBeCloseTo(1, 4);
  }
});

test("the reranker gives its publisher's logits", async () => {
  for (const { query, passage, logit } of references('reranker-reference-logits.jsonl')) {
    const [ours] = await models.rerank(query, [passage]);
    expect(Math.abs(ours - logit), passage).toBeLessThan(0.3);
  }
});

test.each(SPACES)('a %s vector does not depend on its batch', async (space) => {
  const texts = ['', 'Tea.', 'We ship on Fridays. '.repeat(40), '我住在成都', ' \n', '🙂\ud800 <s> [SEP]'];
  const batched = await models.embed(space, [...texts, ...texts, ...texts, ...texts]);
  for (const [index, text] of texts.entries()) {
    const [alone] = await models.embed(space, [text]);
    expect(dot(alone, batched[index + 3 * texts.length]), text).toBeGreaterThan(0.999);
  }
});

test('only the start of a very long text is read', async () => {
  const start = 'The harbour plan needs a new survey. '.repeat(30);
  const [short, long] = await models.embed('multilingual', [start, start + 'x'.repeat(5_000_000)]);
  expect(long).toEqual(short);
});

test('a long query leaves the reranker room for the passage', async () => {
  const query = 'Where does my sister live? '.repeat(100);
  const [right, wrong] = await models.rerank(query, ['My sister lives in Oslo.', 'I prefer tabs.']);
  expect(right).toBeGreaterThan(wrong + 2);
});

const { graph, weights, vocabulary } = MODEL_FILES;

test.each([tableShardFile(0), graph, weights, vocabulary])('a truncated %s is refused', async (file) => {
  const root = await mkdtemp(join(tmpdir(), 'models-'));
  onTestFinished(() => rm(root, { recursive: true }));
  await cp(join(await packedModels(), 'english'), join(root, 'english'), { recursive: true });
  await truncate(join(root, 'english', file), 10_000);
  await expect(new LocalModels(folderSource(root)).embed('english', ['Tea.'])).rejects.toThrow(
    /damaged|parsing failed|out of bounds/,
  );
});
