import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { wordingsOf } from '../../../src/memory/tombstone';
import { settleConflict } from '../../../src/memory/transitions';
import { shared } from '../../../src/merge/entry';
import { joinEntries } from '../../../src/merge/join';
import { list } from '../transfer/importing';
import { claudeChat, json, memory } from '../transfer/samples';
import { devices, settle } from './devices';

const YEAR = 365 * 86_400_000;
const realNow = Date.now;
const setClock = (skew) => vi.spyOn(Date, 'now').mockImplementation(() => realNow() + skew);
afterEach(() => vi.restoreAllMocks());

/** Each carries what two stores know to the other, so both ways must merge alike. */
const CARRIERS = {
  sync: ({ place, all }) => settle(place, all),
  async backups({ a, b }) {
    const [ofA, ofB] = [await a.backup(), await b.backup()];
    await a.take(ofB);
    await b.take(ofA);
  },
};

describe.each(Object.entries(CARRIERS))('two stores, merged by %s', (_, carry) => {
  async function sharing(...texts) {
    const world = await devices();
    const memories = [];
    for (const text of texts) memories.push(await world.a.save(text));
    await carry(world);
    const merged = async () => {
      await carry(world);
      expect(await world.a.fingerprints()).toEqual(await world.b.fingerprints());
      return world.a;
    };
    return { ...world, memories, tea: memories[0], merged };
  }

  it('keep an edit here and a pin there', async () => {
    const { a, b, tea, merged } = await sharing('I like tea');
    await a.change(tea, { text: 'I like green tea' });
    await b.change(tea, { delivery: 'pinned' });
    expect(await (await merged()).stored()).toMatchObject([{ text: 'I like green tea', delivery: 'pinned' }]);
  });

  it('keep the wording that lost in the history', async () => {
    const world = await sharing('I like tea');
    const { a, b, tea, merged } = world;
    await a.change(tea, { text: 'I like green tea' });
    setClock(1000);
    await b.change(tea, { text: 'I like black tea' });
    await carry(world);
    const [{ text, events }] = await (await merged()).stored();
    expect(text).toBe('I like black tea');
    expect(events.map(({ before }) => before)).toContain('I like green tea');
  });

  it("keep the other's wording through an undo of the edit that won", async () => {
    const world = await sharing('I like tea');
    const { a, b, tea, merged } = world;
    await a.change(tea, { text: 'I like green tea' });
    setClock(1000);
    const token = await b.change(tea, { text: 'I like black tea' });
    await carry(world);
    await merged();
    await b.undo(token);
    expect(wordingsOf((await (await merged()).stored())[0])).toContain('I like green tea');
  });

  it('let a later change win on a device whose clock is a year behind', async () => {
    const { a, b, tea, merged } = await sharing('I like tea');
    await a.change(tea, { label: 'first' });
    await merged();
    setClock(-YEAR);
    await b.change(tea, { label: 'second' });
    expect(await (await merged()).stored()).toMatchObject([{ label: 'second' }]);
  });

  it('let a deletion win over an edit from a clock a year ahead', async () => {
    const { a, b, tea, merged } = await sharing('I like tea');
    await a.delete(tea);
    setClock(YEAR);
    await b.change(tea, { text: 'I like green tea' });
    await merged();
    expect(await b.dump()).not.toContain('tea');
  });

  it('keep a memory whose deletion was undone after the other had seen it', async () => {
    const { a, b, tea, merged } = await sharing('I like tea');
    const token = await a.delete(tea);
    await merged();
    expect(await b.texts()).toEqual([]);
    await a.undo(token);
    await merged();
    expect(await b.texts()).toEqual(['I like tea']);
  });

  it("don't let one device's undo lift the other's deletion", async () => {
    const { a, b, tea, merged } = await sharing('I like tea');
    await b.delete(tea);
    await a.undo(await a.delete(tea));
    expect(await (await merged()).texts()).toEqual([]);
  });

  it("refuse an undo once the other's deletion has come too", async () => {
    const { a, b, tea, merged } = await sharing('I like tea');
    const token = await a.delete(tea);
    await b.delete(tea);
    await merged();
    await expect(a.undo(token)).rejects.toMatchObject({ code: 'undo-expired' });
  });

  it('keep words that were added again after their deletion, whatever the clocks say', async () => {
    const { a, b, tea, merged } = await sharing('I like tea');
    await a.delete(tea);
    await merged();
    setClock(-YEAR);
    await b.save('I like tea');
    expect(await (await merged()).texts()).toEqual(['I like tea']);
  });

  it('delete the same words under another id, and nothing else of that export', async () => {
    const { a, b, merged } = await sharing();
    const chats = json([
      claudeChat(['Remember that I keep bees.', 'Remember that I fly kites.'], undefined, 'chat'),
    ]);
    for (const device of [a, b]) await device.take(chats);
    await a.delete((await a.stored()).find(({ text }) => text.includes('bees')));
    await merged();
    expect(await b.texts()).toEqual([expect.stringContaining('kites')]);
    expect(await b.dump()).not.toContain('bees');
  });

  it('make one memory of the same fact, and agree on which rival stands', async () => {
    const { a, b, merged } = await sharing();
    for (const device of [a, b]) await device.save('I use Neovim');
    await a.save('I live in Paris');
    setClock(1000);
    await b.save('I live in Rome');
    expect(await (await merged()).texts()).toEqual(['I use Neovim', 'I live in Rome']);
  });

  it("leave a model's words in the inbox, apart from the user's own", async () => {
    const { a, b, merged } = await sharing();
    const own = await a.save('I like tea');
    const offered = memory('offered', 'I like tea', { state: 'pending', review: 'assistant' });
    await b.account.mutate((edit) => edit.apply({ put: [offered] }));
    expect(await (await merged()).stored('pending')).toEqual([offered]);
    expect(await a.stored()).toMatchObject([{ sources: own.sources }]);
  });

  it('keep one value when each settled a conflict the other way', async () => {
    const { a, b, memories, merged } = await sharing('I use Vim', 'I use Emacs');
    const settleOn = ({ account }, [keep, other]) =>
      account.mutate((edit) =>
        edit.apply(
          settleConflict(edit.lookup(keep.id), edit.lookup(other.id), false, edit.lookup, Date.now()),
        ),
      );
    await settleOn(a, memories);
    await settleOn(b, memories.toReversed());
    expect(await (await merged()).texts()).toHaveLength(1);
  });
});

describe('what goes with no tombstone', () => {
  it('goes everywhere, unless another device has changed it since', async () => {
    const { place, all, a, b } = await devices();
    const { id } = await a.take(list('I keep bees', 'I fly kites'));
    await settle(place, all);
    await b.change(
      (await b.stored()).find(({ text }) => text.includes('bees')),
      { delivery: 'pinned' },
    );
    await a.api.undoImport({ accountId: a.accountId, batchId: id });
    await settle(place, all);
    for (const device of all) expect(await device.texts()).toEqual(['I keep bees']);
  });

  it('is not deleted on the device that an undone restore came from, and nothing is revived there', async () => {
    const { place, all, a, b, c } = await devices(3);
    await a.save('I keep bees');
    const kites = await a.save('I fly kites');
    await settle(place, [a, c]);
    await a.delete(kites);
    const { id } = await b.take(await a.backup());
    await b.api.undoImport({ accountId: b.accountId, batchId: id });
    expect(await b.texts()).toEqual([]);
    await settle(place, all);
    for (const device of all) expect(await device.texts()).toEqual(['I keep bees']);
  });
});

describe('joining two copies of an entry', () => {
  const tea = memory('a', 'I like tea', { updatedAt: 1 });

  it('takes the later of two copies from before there were stamps, with the uses of both', () => {
    const edited = { ...tea, text: 'I like green tea', updatedAt: 2 };
    const used = { ...tea, events: [{ kind: 'used', at: 3 }] };
    expect(joinEntries({ id: 'a', memory: used }, { id: 'a', memory: edited })).toEqual({
      id: 'a',
      memory: { ...edited, events: used.events },
    });
  });

  const some = (...items) => fc.subarray(items);
  const small = fc.nat(3);
  const maybe = (value) => fc.option(value, { nil: undefined });
  const alive = fc.record({
    base: small,
    stamps: fc.dictionary(
      fc.constantFrom('text', 'label', 'conflicts x', 'events edited 2'),
      fc.integer({ min: 4, max: 6 }),
    ),
    memory: fc
      .record({
        text: fc.constantFrom('x', 'y'),
        label: fc.constantFrom('x', 'y'),
        updatedAt: fc.integer({ min: 3, max: 6 }),
        conflicts: fc.shuffledSubarray(['x', 'y']),
        events: some({ at: 1, kind: 'used' }, { at: 2, kind: 'edited' }, { at: 3, kind: 'used' }),
      })
      .map((fields) => ({ ...tea, ...fields })),
    undone: some('p', 'q'),
  });
  const entry = fc
    .oneof(
      alive.map((one) => ({ ...one, deletions: one.undone })),
      fc.record({
        deletions: fc.constantFrom(['p'], ['q']),
        tombstone: small.map((at) => ({ id: 'a', at, sources: [] })),
      }),
      fc.record({ dropped: fc.nat(6), revived: maybe(small) }),
    )
    .map((one) => shared({ id: 'a', ...one }));

  it('gives one result in either order, and however often', () => {
    fc.assert(
      fc.property(entry, entry, (a, b) => {
        const joined = joinEntries(a, b);
        expect(joinEntries(b, a)).toEqual(joined);
        expect(joinEntries(joined, a)).toEqual(joined);
        expect(joinEntries(b, joined)).toEqual(joined);
      }),
      { numRuns: 2000, seed: 7 },
    );
  });
});
