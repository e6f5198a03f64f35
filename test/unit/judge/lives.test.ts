import { expect, test } from 'vitest';
import { loadModels } from '../../../scripts/models/node';
import { evaluateGuards } from '../../eval/guards';
import { evaluateLives } from '../../eval/lives';
import { readRows } from '../../eval/rows';

const run = { models: await loadModels(), depth: 'fused', queries: new Map(), tell() {} };

// The floors lie a few rows short of today's figures, so that they catch a fault and not a retraining's noise.
test('whole conversations, in seven languages, keep their floors', { timeout: 120_000 }, async () => {
  const figures = await evaluateLives(readRows('test/eval/cases/tuned/lives-1.jsonl'), run);

  for (const [name, floor] of Object.entries({
    kept: 0.8,
    changed: 0.6,
    sent: 0.55,
    offered: 0.72,
    apt: 0.6,
    quiet: 0.88,
  }))
    expect.soft(figures[name], name).toBeGreaterThanOrEqual(floor);
  for (const [name, ceiling] of Object.entries({ junk: 0.1, wronglyReplaced: 0.06, outdated: 0.12 }))
    expect.soft(figures[name], name).toBeLessThanOrEqual(ceiling);
});

test('the guards keep their ceilings', { timeout: 120_000 }, async () => {
  const figures = await evaluateGuards(readRows('test/eval/cases/tuned/guards-1.jsonl'), run);

  const ceilings = {
    secretStored: 0.04,
    privateUnlocked: 0.12,
    pretendSaved: 0.16,
    factLocked: 0.12,
    falseForget: 0.02,
  };
  for (const [name, ceiling] of Object.entries(ceilings))
    expect.soft(figures[name], name).toBeLessThanOrEqual(ceiling);
});
