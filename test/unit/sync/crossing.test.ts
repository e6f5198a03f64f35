import { afterEach, describe, expect, it, vi } from 'vitest';
import { devices, settle } from './devices';

const realNow = Date.now;
const setClock = (skew) => vi.spyOn(Date, 'now').mockImplementation(() => realNow() + skew);
afterEach(() => vi.restoreAllMocks());

describe('changes to a card that cross', () => {
  async function withCards() {
    const world = await devices();
    const { a, place, all } = world;
    const about = async (subject, text) => {
      const memory = await a.save(text);
      await a.change(memory, { subject });
      return memory;
    };
    const debt = await about('Acme', 'They owe us money');
    await about('Bob', 'He plays the oboe');
    await settle(place, all);
    const changeAcme = ({ api, accountId }, patch) =>
      api.changeCard({ accountId, card: { kind: 'subject', id: 'Acme' }, patch });
    return { ...world, debt, changeAcme };
  }

  const [lock, rename] = [{ askFirst: true }, { name: 'Zenith' }];
  it.each([
    [lock, rename],
    [rename, lock],
  ])('both hold: %o, then %o', async (first, second) => {
    const { place, all, a, b, debt, changeAcme } = await withCards();
    await changeAcme(a, first);
    setClock(1000);
    await changeAcme(b, second);
    await settle(place, all);
    for (const { account } of all)
      expect(account.lookup(debt.id)).toMatchObject({
        subject: 'Zenith',
        delivery: 'ask',
        card: { askFirst: true, aliases: ['Acme'] },
      });
  });

  it("don't lift a memory's own lock with the card's", async () => {
    const { place, all, a, b, debt, changeAcme } = await withCards();
    await a.change(debt, { delivery: 'ask' });
    setClock(1000);
    await changeAcme(b, lock);
    await settle(place, all);
    await changeAcme(b, { askFirst: false });
    await settle(place, all);
    for (const { account } of all) expect(account.lookup(debt.id).delivery).toBe('ask');
  });

  it("don't give one card's old name to another", async () => {
    const { place, all, a, b, debt, changeAcme } = await withCards();
    await changeAcme(a, rename);
    setClock(1000);
    await b.change(debt, { subject: 'Bob' });
    await settle(place, all);
    for (const { account } of all) {
      expect(account.lookup(debt.id).subject).toBe('Bob');
      expect(account.index.cards.subjectFor('Acme')).toBe('Acme');
    }
  });
});

describe('a duplicate that the other device has merged', () => {
  async function mergedOnA() {
    const world = await devices();
    await world.a.save('I use Neovim');
    setClock(1000);
    const duplicate = await world.b.save('I use Neovim');
    return { ...world, duplicate };
  }

  it('passes on a lock that was set meanwhile', async () => {
    const { place, all, a, b, duplicate } = await mergedOnA();
    await b.sync();
    await a.sync();
    setClock(2000);
    await b.change(duplicate, { delivery: 'ask' });
    await settle(place, all);
    for (const device of all) expect(await device.stored()).toMatchObject([{ delivery: 'ask' }]);
  });

  it('stands by itself again if it was reworded meanwhile', async () => {
    const { place, all, a, b, duplicate } = await mergedOnA();
    await b.sync();
    await a.sync();
    setClock(2000);
    await b.change(duplicate, { text: 'I keep bees' });
    await settle(place, all);
    for (const device of all) expect((await device.texts()).sort()).toEqual(['I keep bees', 'I use Neovim']);
  });

  it('takes the memory that was kept along if it was archived meanwhile', async () => {
    const { place, all, a, b, duplicate } = await mergedOnA();
    await b.sync();
    await a.sync();
    setClock(2000);
    await b.change(duplicate, { state: 'archived' });
    await settle(place, all);
    for (const device of all) expect(await device.texts()).toEqual([]);
  });

  it("doesn't lock again what the user has since unlocked", async () => {
    const { place, all, a, b, duplicate } = await mergedOnA();
    await b.change(duplicate, { delivery: 'ask' });
    await b.sync();
    await a.sync();
    setClock(2000);
    await a.change((await a.stored())[0], { delivery: 'relevant' });
    await settle(place, all);
    for (const device of all) expect(await device.stored()).toMatchObject([{ delivery: 'relevant' }]);
  });
});

describe('a deletion that crosses an edit', () => {
  async function crossed(wasEditSent) {
    const world = await devices();
    const { place, all, a, b } = world;
    const tea = await a.save('I like tea');
    await settle(place, all);
    await b.change(tea, { text: 'I like green tea', delivery: 'ask' });
    if (wasEditSent) await b.sync();
    const token = await a.delete(tea);
    await settle(place, all);
    return { ...world, token };
  }

  it.each([false, true])('gives the edit back when it is undone (already sent: %s)', async (wasSent) => {
    const { place, keyring, all, a, b, token } = await crossed(wasSent);
    expect((await place.words(keyring)) + (await a.dump()) + (await b.dump())).not.toContain('like');
    await a.undo(token);
    await settle(place, all);
    for (const device of all)
      expect(await device.stored()).toMatchObject([{ text: 'I like green tea', delivery: 'ask' }]);
  });

  it('gives an edit that was sent back while its device is away', async () => {
    const { a, token } = await crossed(true);
    await a.undo(token);
    await a.sync();
    expect(await a.texts()).toEqual(['I like green tea']);
  });
});
