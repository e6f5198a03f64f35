import { readFileSync } from 'node:fs';
import { cp, mkdtemp, rm, truncate } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { adapterHash, packedModels } from '../../../scripts/models/pack';
import { chanceOf } from '../../../src/judge/model/chance';
import { folderSource } from '../../../src/mcp/model-files';
import {
  graphFile,
  tableShardFile,
  VECTOR_TAG,
  VOCABULARY_FILE,
  weightsFile,
} from '../../../src/models/catalog';
import { LocalModels } from '../../../src/models/local';
import { dot } from '../../../src/util/dot';

/** From the float weights, by PyTorch. */
const references = (name: string) =>
  JSON.parse(readFileSync(`training/weights/${name}.reference.json`, 'utf8'));

let models: LocalModels;
beforeAll(async () => {
  models = new LocalModels(folderSource(await packedModels()));
});

test('the packed embedder gives the trained vectors', async () => {
  for (const { texts, output } of references('embedder')) {
    const [ours] = await models.embed('draft', texts);
    expect(dot(ours, output) / Math.hypot(...output), texts[0]).toBeGreaterThan(0.99);
    expect(dot(ours, ours)).toBeCloseTo(1, 4);
  }
});

test('the packed judge gives the trained chances', async () => {
  for (const { texts, output } of references('judge')) {
    const [ours] = await models.relate([texts]);
    expect(
      Math.max(...ours.map((logit, at) => Math.abs(chanceOf(logit) - chanceOf(output[at])))),
      texts[0],
    ).toBeLessThan(0.2);
  }
});

test('stored vectors are tagged with the adapter that made them', async () => {
  expect(VECTOR_TAG.split('/')[1]).toBe(await adapterHash('embedder'));
});

test('a vector does not depend on its batch', async () => {
  const texts = ['', 'Tea.', 'We ship on Fridays. '.repeat(40), '我住在成都', ' \n', '🙂\ud800 <|return|>'];
  const batched = await models.embed('memory', [...texts, ...texts, ...texts, ...texts]);
  for (const [index, text] of texts.entries()) {
    const [alone] = await models.embed('memory', [text]);
    expect(dot(alone, batched[index + 3 * texts.length]), text).toBeGreaterThan(0.995);
  }
});

test('only the start of a very long text is embedded', async () => {
  const start = 'The harbour plan needs a new survey. '.repeat(30);
  const [short, long] = await models.embed('draft', [start, start + 'x'.repeat(5_000_000)]);
  expect(long).toEqual(short);
});

test('every token of a long message is tagged', async () => {
  const message = 'The harbour plan needs a new survey. '.repeat(60).trim();
  const [{ tokens }, empty] = await models.tag(
    [message, ''].map((message) => ({ state: 'real', reply: '', message })),
  );
  expect([tokens.length, tokens.at(-1)?.end, empty.tokens]).toEqual([480, message.length, []]);
});

const FILES = [tableShardFile(0), graphFile('embedder'), weightsFile('embedder'), VOCABULARY_FILE];

test.each(FILES)('a truncated %s is refused', async (file) => {
  const root = await mkdtemp(join(tmpdir(), 'models-'));
  onTestFinished(() => rm(root, { recursive: true }));
  await cp(await packedModels(), root, { recursive: true });
  await truncate(join(root, file), 10_000);
  await expect(new LocalModels(folderSource(root)).embed('draft', ['Tea.'])).rejects.toThrow(
    /damaged|parsing failed|out of bounds/,
  );
});
