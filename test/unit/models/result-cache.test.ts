import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { withResultCache } from '../../../scripts/models/result-cache';
import { WIDTH } from '../../../src/models/catalog';

test("caches on one folder use each other's results", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'results-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const computed: string[] = [];
  const models = {
    async embed(_role, texts) {
      computed.push(...texts);
      return texts.map((text) => new Float32Array(WIDTH).fill(text.length));
    },
  };
  const [first, second] = [withResultCache(models, folder), withResultCache(models, folder)];

  await first.embed('memory', ['a', 'bb', 'a']);
  const vectors = await second.embed('memory', ['ccc', 'bb']);

  expect(vectors.map((vector) => vector.at(-1))).toEqual([3, 2]);
  expect(computed).toEqual(['a', 'bb', 'ccc']);
});
