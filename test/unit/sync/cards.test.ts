import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { textKey } from '../../../src/memory/keys';
import { devices, settle } from './devices';

const RUNS = Number(process.env.CLAUDE_MEM_SYNC_RUNS ?? 15);
const NAMES = ['Acme', 'Bob', 'Cleo', 'Zenith'];

const step = fc.record({
  act: fc.constantFrom('lock', 'rename', 'rename', 'move', 'sync'),
  on: fc.nat(1),
  pick: fc.nat(2),
  name: fc.constantFrom(...NAMES),
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function play(steps) {
  let ids = 0;
  vi.spyOn(crypto, 'randomUUID').mockImplementation(() => textKey(`${steps.length} ${ids++}`));
  let now = Date.UTC(2027, 0);
  vi.setSystemTime(now);
  const { place, all, a } = await devices();
  const saved = [];
  for (const [row, subject] of NAMES.slice(0, 3).entries()) {
    saved.push(await a.save(`I own thing${row}x`));
    await a.change(saved[row], { subject });
  }
  await settle(place, all);

  const locked = new Set();
  for (const { act, on, pick, name } of steps) {
    now += 1000;
    vi.setSystemTime(now);
    const { account, accountId, api, change, sync } = all[on];
    const memory = account.lookup(saved[pick].id);
    const card = { kind: 'subject', id: memory.subject };
    if (act === 'sync') await sync();
    else if (act === 'move') await change(memory, { subject: name });
    else await api.changeCard({ accountId, card, patch: act === 'lock' ? { askFirst: true } : { name } });
    if (act === 'lock') for (const { id } of account.index.cards.members(card)) locked.add(id);
  }
  await settle(place, all);
  return { all, locked };
}

test('two devices that lock, rename and merge cards end equal, with no lock lifted', {
  timeout: 20_000 + RUNS * 2000,
}, async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 10 }), async (steps) => {
      const { all, locked } = await play(steps);
      expect(await all[0].fingerprints()).toEqual(await all[1].fingerprints());
      for (const id of locked) expect(all[0].account.lookup(id).delivery).toBe('ask');
    }),
    { seed: 18, numRuns: RUNS },
  );
});
