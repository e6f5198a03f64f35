import { expect, test, vi } from 'vitest';
import { withSubject } from '../../../src/chat/state';
import { readChats } from '../../../src/core/read';
import { Store } from '../../../src/core/store';
import { plainCandidate } from '../../../src/judge/model/describe';
import { play } from '../../eval/play';

/** A judge that keeps every turn whole. `readings` and `verdict` stand for what a model would add. */
function storeWith({ readings = {}, verdict = (_earlier, _later) => 'distinct' } = {}) {
  const judge = {
    read: vi.fn(async (turns) =>
      turns.map(({ text, at, state }) => ({
        candidates: [{ ...plainCandidate(text, [0, text.length], at), explicit: false }],
        state,
        secrets: [],
        corrects: false,
        ...readings[text],
      })),
    ),
    compare: vi.fn(async (pairs) => Promise.all(pairs.map(([a, b]) => verdict(a.text, b.text)))),
  };
  const store = new Store(judge);
  const say = (...texts) => play(store, { turns: texts.map((text) => ({ text })) });
  const texts = (state = 'active') =>
    [...store.index.all()].filter((memory) => memory.state === state).map(({ text }) => text);
  return { judge, store, say, texts };
}

test('a statement is compared with at most five neighbours, in one call, and a repeat needs no verdict', async () => {
  const { judge, say, texts } = storeWith();
  await say('shelf 0');
  await say('Shelf 0.');
  expect([texts(), judge.compare.mock.calls]).toEqual([['shelf 0'], []]);
  await say(...Array.from({ length: 9 }, (_, n) => `shelf ${n + 1}`));
  expect(judge.compare.mock.calls.map(([pairs]) => pairs.length)).toEqual([1, 2, 3, 4, 5, 5, 5, 5, 5]);
});

test('a long history does not crowd out the value that stands', async () => {
  const { say, texts } = storeWith({ verdict: () => 'changed' });
  await say(...Array.from({ length: 30 }, (_, n) => `rent ${n}`));
  expect(texts()).toEqual(['rent 29']);
});

test('the store takes other changes while the judge thinks, and the waiting one meets them', async () => {
  let meanwhile: (() => Promise<unknown>) | undefined = () => say('rent 700');
  const verdict = async () => {
    const task = meanwhile;
    meanwhile = undefined;
    await task?.();
    return 'changed';
  };
  const { say, texts } = storeWith({ verdict });
  await say('rent 500', 'rent 600');
  expect([texts().length, texts('superseded').length]).toEqual([1, 2]);
});

test('when the judge fails, both values stay and are flagged', async () => {
  const { say, store } = storeWith({ verdict: () => Promise.reject(new Error('no model')) });
  vi.spyOn(console, 'warn').mockImplementationOnce(() => {});
  await say('rent 500', 'rent 600');
  const flagged = { state: 'active', conflicts: [expect.any(String)] };
  expect([...store.index.all()]).toMatchObject([flagged, flagged]);
});

test('a correction meets the turn before, though they share no word', async () => {
  const readings = { 'sorry, 650': { corrects: true } };
  const { say, texts } = storeWith({ readings, verdict: () => 'changed' });
  await say('rent is 600', 'sorry, 650');
  expect(texts()).toEqual(['sorry, 650']);
});

test("the judge's secrets are masked in all that is stored", async () => {
  const { say, store } = storeWith({ readings: { 'the shed opens with Birch90': { secrets: [[20, 27]] } } });
  const [{ reading }] = await say('the shed opens with Birch90');
  expect(reading.text).toBe('the shed opens with ███████');
  expect(JSON.stringify([...store.index.all()])).not.toContain('Birch');
});

test('an unsure request to forget changes nothing, and names what it may mean', async () => {
  const forget = { topic: 'rent', recent: false, erase: true, unsure: true };
  const { say, texts } = storeWith({ readings: { 'drop the rent': { candidates: [], forget } } });
  const [, { effects }] = await say('rent is 600', 'drop the rent');
  expect(effects).toMatchObject([{ kind: 'may-forget', memory: { text: 'rent is 600' } }]);
  expect(texts()).toEqual(['rent is 600']);
});

test('the nth turns of many chats are read together, each with the state of its own', async () => {
  const read = vi.fn(async (turns) =>
    turns.map(({ text, state }) => ({ candidates: [], secrets: [], state: withSubject(state, text) })),
  );
  const chats = ['abcd', 'x', 'yz'].map((chat) => ({ turns: [...chat].map((text) => ({ text })) }));
  const readings = await readChats({ read }, chats, {});
  expect(read.mock.calls.map(([turns]) => turns.map(({ text }) => text).join(''))).toEqual([
    'axy',
    'bz',
    'c',
    'd',
  ]);
  expect(readings.map((chat) => chat.at(-1).state.subjects.join(''))).toEqual(['dcb', 'x', 'zy']);
});

test('an update replaces its nearest, and only flags a rival that was flagged against that', async () => {
  const verdict = (_earlier, later) => (later.includes('raised') ? 'changed' : 'unsure');
  const { say, texts, store } = storeWith({ verdict });
  await say('my day rate is £350', 'charge a deposit on the day', 'I raised my day rate to £400');
  expect(texts('superseded')).toEqual(['my day rate is £350']);
  expect([...store.index.all()].map(({ conflicts }) => conflicts.length)).toEqual([0, 1, 1]);
});
