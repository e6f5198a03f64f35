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
    async embed(_space, texts) {
      computed.push(...texts);
      return texts.map((text) => new Float32Array(WIDTH).fill(text.length));
    },
    rerank: async (query, passages) => passages.map((passage) => query.length - passage.length),
  };
  const [first, second] = [withResultCache(models, folder), withResultCache(models, folder)];

  await first.embed('english', ['a', 'bb', 'a']);
  const vectors = await second.embed('english', ['ccc', 'bb']);

  expect(vectors.map((vector) => vector.at(-1))).toEqual([3, 2]);
  expect(computed).toEqual(['a', 'bb', 'ccc']);
  expect([await first.rerank('q', ['pp']), await second.rerank('qqq', ['pp'])]).toEqual([[-1], [1]]);
});
