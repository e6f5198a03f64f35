import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { withUseOrDrop } from '../../../src/memory/history';
import { textKey } from '../../../src/memory/keys';
import { wordingsOf } from '../../../src/memory/tombstone';
import { successorsOf } from '../../../src/memory/transitions';
import { devices, settle } from './devices';

const RUNS = Number(process.env.CLAUDE_MEM_SYNC_RUNS ?? 30);
const YEAR = 365 * 86_400_000;
/** One clock is right, one a year behind and one a year ahead. */
const SKEWS = [0, -YEAR, YEAR];
/** Each device has a field that only it sets, so its last value must hold whatever the others do. */
const OWN_FIELDS = [
  (n) => ({ label: `label ${n}` }),
  (n) => ({ type: ['context', 'decision', 'entity'][n % 3] }),
  (n) => ({ standing: n % 2 === 0 }),
];
const CITIES = ['Paris', 'Berlin', 'Rome'];

const weighted = {
  save: 3,
  move: 2,
  edit: 3,
  set: 3,
  use: 1,
  delete: 3,
  undo: 4,
  sync: 8,
  kill: 3,
  empty: 1,
  remove: 1,
};
const step = fc.record({
  act: fc.constantFrom(...Object.entries(weighted).flatMap(([act, weight]) => Array(weight).fill(act))),
  on: fc.nat(2),
  pick: fc.noBias(fc.nat(11)),
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function play(steps) {
  // Ties go by id, so the ids must follow from the seed too.
  let ids = 0;
  vi.spyOn(crypto, 'randomUUID').mockImplementation(() => textKey(`${steps.length} ${ids++}`));
  const { place, keyring, all, join } = await devices(3);
  let now = Date.UTC(2027, 0);
  const setClockOf = (on) => vi.setSystemTime(now + SKEWS[on]);
  /** What the users did, and whether they took it back. */
  const deeds = [];
  const undoable = [[], [], []];

  for (const [n, { act, on, pick }] of steps.entries()) {
    now += 1000;
    setClockOf(on);
    const device = all[on];
    const held = [...device.account.index.all()];
    const memory = held[pick % held.length];
    const isPlain = memory?.text.startsWith('I own');
    const did = (deed, token) => undoable[on].push([deeds[deeds.push({ act, on, ...deed }) - 1], token]);

    if (act === 'save' || act === 'move') {
      const text = act === 'save' ? `I own thing${n}x` : `I live in ${CITIES[pick % CITIES.length]}`;
      const { id } = await device.save(text);
      deeds.push({ act: 'save', id, isHome: act === 'move' });
    } else if (act === 'edit' && isPlain) {
      const text = `I own thing${n}x`;
      did({ id: memory.id, text }, await device.change(memory, { text }));
    } else if (act === 'set' && isPlain) {
      const patch = OWN_FIELDS[on](n);
      did({ id: memory.id, patch }, await device.change(memory, patch));
    } else if (act === 'use' && memory) {
      const used = withUseOrDrop(memory, { at: Date.now(), kind: 'used' });
      await device.account.mutate((edit) => edit.apply({ put: [used] }));
    } else if (act === 'delete' && memory) {
      const token = await device.delete(memory);
      did({ gone: held.filter(({ id }) => !device.account.lookup(id)) }, token);
    } else if (act === 'undo' && undoable[on].length > 0) {
      const [deed, token] = undoable[on].pop();
      deed.isUndone = await device.undo(token).then(
        () => true,
        (error) => (error.code === 'undo-expired' ? false : Promise.reject(error)),
      );
    } else if (act === 'sync') {
      await device.sync().catch((error) => expect(error.fault.cause).toBe('damaged'));
    } else if (act === 'kill') {
      // The line goes dead at some request, which may leave half a file. Half the time the engine dies too.
      let left = pick % 6;
      place.failure = (method, name, bytes) => {
        if (left-- > 0) return undefined;
        if (method === 'write' && left === -1)
          place.files.set(name, bytes.slice(0, pick < 6 ? -9 : undefined));
        return 'unreachable';
      };
      await device.sync().catch((error) => expect(error.fault.cause).toMatch(/unreachable|damaged/));
      place.failure = undefined;
      if (n % 2 === 0) {
        all[on] = await device.restart();
        deeds.push({ act: 'restart' });
      }
    } else if (act === 'empty') {
      for (const [row, name] of [...place.files.keys()].entries())
        if (pick < 6 || row % 2) place.files.delete(name);
    } else if (act === 'remove') {
      await device.replica.removeDevice(all[(on + 1) % 3].id);
    }
  }
  const clocked = all.map((device, on) => ({
    sync() {
      setClockOf(on);
      return device.sync();
    },
  }));
  await settle(place, clocked);
  const newcomer = await join();
  await newcomer.sync();
  return { all: [...all, newcomer], deeds, words: await place.words(keyring) };
}

function check({ all: [{ account }], deeds, words }) {
  const standing = deeds.filter(({ isUndone }) => !isUndone);
  const deletionsOf = (id) => deeds.filter(({ gone }) => gone?.some((memory) => memory.id === id));
  for (const { id, text } of standing.flatMap(({ gone = [] }) => gone)) {
    expect(account.lookup(id), 'revived').toBeUndefined();
    if (text.startsWith('I own')) expect(words, 'left in the place').not.toContain(text);
  }

  const wasErased = (id) => deletionsOf(id).length > 0;
  const anyHomeErased = deeds.some(({ gone }) => gone?.some(({ text }) => text.startsWith('I live')));
  for (const { act, id, text, patch, on } of standing.filter((deed) => deed.id)) {
    const memory = account.lookup(id);
    const deletions = deletionsOf(id);
    // Two deletions that cross may both stand, though each was undone before the other came.
    const mayBeGone =
      deletions.some(({ isUndone }) => !isUndone) || new Set(deletions.map((one) => one.on)).size > 1;
    // Deleting a home also deletes the same words under another id.
    const isHome = deeds.some((deed) => deed.id === id && deed.isHome);
    if (act === 'save' && !mayBeGone && !(isHome && anyHomeErased)) expect(memory, 'lost').toBeDefined();
    // What a deletion erased waits for its undo in RAM, which a restart clears.
    if (wasErased(id) && (!memory || deeds.some((deed) => deed.act === 'restart'))) continue;
    if (act === 'edit') expect(wordingsOf(memory), 'a lost edit').toContain(text);
    const last = standing.findLast((deed) => deed.id === id && deed.act === 'set' && deed.on === on);
    if (patch && patch === last.patch) expect(memory, 'a lost field').toMatchObject(patch);
  }

  const homes = [...account.index.all()].filter(({ text }) => text.startsWith('I live'));
  const current = homes.filter(({ state }) => state === 'active');
  if (!anyHomeErased && homes.length > 0) expect(current, 'one home stands').toHaveLength(1);
  for (const memory of account.index.all()) {
    if (memory.successorId) expect(successorsOf(memory, account.lookup).at(-1).state).not.toBe('superseded');
    for (const id of memory.replaces) expect(account.lookup(id).successorId).toBe(memory.id);
  }
}

test('three devices end equal, with nothing lost and nothing revived', {
  timeout: 20_000 + RUNS * 2000,
}, async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 60, size: 'max' }), async (steps) => {
      const played = await play(steps);
      const [first, ...others] = await Promise.all(played.all.map((device) => device.fingerprints()));
      for (const other of others) expect(other).toEqual(first);
      check(played);
    }),
    { seed: 18, numRuns: RUNS, endOnFailure: true },
  );
});
