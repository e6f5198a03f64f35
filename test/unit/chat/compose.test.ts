import { expect, test } from 'vitest';
import { Branch } from '../../../src/chat/branch';
import { composePreview } from '../../../src/chat/compose';
import { findContinuation } from '../../../src/chat/continuation';
import { blockOf } from '../../../src/chat/preview';
import { countTokens } from '../../../src/lang/text';
import { NOW, preference, saidIn } from './memories';

/** A chat over a small store. `send` composes the next turn and records it. */
function chatWith(...memories) {
  const store = new Map(memories.map((memory) => [memory.id, memory]));
  const records = [];
  const compose = (turn, matchIds = [], more = {}) =>
    composePreview({
      draft: 'a question',
      matches: matchIds.map((id) => ({ memory: store.get(id), score: 1, reasons: [], cold: false })),
      lookup: (id) => store.get(id),
      now: NOW,
      branch: new Branch('chat', turn, records),
      standing: [...store.values()].filter(({ delivery, standing }) => delivery === 'pinned' || standing),
      own: [...store.values()].filter(({ sources }) => sources.some(({ chatId }) => chatId === 'chat')),
      ...more,
    });
  const send = (turn, matchIds = [], more = {}) => {
    const preview = compose(turn, matchIds, more);
    const { notes: sent, hasProtocol: sentProtocol } = preview;
    records.push({ turn, at: records.length, sent, sentProtocol, dropped: more.dropped ?? [], tokens: 200 });
    return preview;
  };
  const change = (id, fields) => store.set(id, { ...(store.get(id) ?? preference(id)), ...fields });
  return { store, compose, send, change };
}
const texts = ({ notes }) => notes.map(({ text }) => text);
const lines = ({ notes }) => notes.map(({ line }) => line).join('\n');

test('with nothing to add there is no block', () => {
  expect(blockOf(chatWith(preference('a')).send(1))).toBe('');
});

test('standing memories go once, and later blocks carry only what is new', () => {
  const chat = chatWith(preference('pin', { delivery: 'pinned' }), preference('a'), preference('b'));
  expect(texts(chat.send(1, ['a']))).toEqual(['a', 'pin']);
  expect(chat.send(2, ['a', 'b']).notes).toMatchObject([{ text: 'b', noteId: 'm3' }]);
});

test('an edited branch is sent what is new to it', () => {
  const chat = chatWith(preference('a'), preference('b'));
  chat.send(1, ['a']);
  chat.send(2, ['b']);
  expect(texts(chat.compose(2, ['a', 'b']))).toEqual(['b']);
});

test('a relevant memory goes again after 8 turns, and from turn 21 after 5', () => {
  const chat = chatWith(preference('a'));
  const turns = Array.from({ length: 33 }, (_, index) => index + 1);
  expect(turns.filter((turn) => chat.send(turn, ['a']).notes.length > 0)).toEqual([1, 9, 17, 22, 27, 32]);
});

test("from turn 21 a chat's own anchors go again once they lie far back, the relevant first", () => {
  const own = (text, turn) => preference(text, saidIn('chat', turn));
  const chat = chatWith(own('early', 2), own('asked', 3), own('near', 15));
  for (let turn = 1; turn <= 20; turn++) expect(texts(chat.send(turn))).toEqual([]);
  const preview = chat.send(21, ['asked']);
  expect(texts(preview)).toEqual(['asked', 'early']);
  expect(lines(preview)).toContain('turn 3');
});

test('the budget caps the block, and a memory too long for it goes shortened', () => {
  const many = Array.from({ length: 30 }, (_, n) => preference(`${n} ${'word '.repeat(30)}`));
  const full = chatWith(...many).send(
    1,
    many.map(({ id }) => id),
  );
  expect(countTokens(blockOf(full))).toBeGreaterThan(350);
  expect(countTokens(blockOf(full))).toBeLessThanOrEqual(400);

  const long = chatWith(preference('长'.repeat(900), { id: 'long' })).send(1, ['long']);
  expect(lines(long)).toMatch(/长….*shortened/);
  expect(countTokens(blockOf(long))).toBeLessThanOrEqual(400);
});

test('an "ask first" memory goes only once added, and is never quoted by another', () => {
  const secretive = preference('private', { delivery: 'ask' });
  const old = preference('old private', { delivery: 'ask', state: 'superseded' });
  const chat = chatWith(secretive, old, preference('new', { replaces: ['old private'] }));
  const preview = chat.compose(1, ['private', 'new']);
  expect(blockOf(preview)).not.toContain('private');
  expect(preview.held).toMatchObject([{ text: 'private' }]);
  expect(texts(chat.compose(1, ['private'], { added: ['private'] }))).toEqual(['private']);
});

test('a dropped memory stays out, and a dropped pin is not offered again in that chat', () => {
  const chat = chatWith(preference('a'), preference('pin', { delivery: 'pinned' }));
  expect(texts(chat.send(1, ['a'], { dropped: ['a', 'pin'] }))).toEqual([]);
  expect(texts(chat.send(2, ['a']))).toEqual(['a']);
});

test("a project's memory is neither added nor pinned outside it", () => {
  const chat = chatWith(preference('p', { projectId: 'P', delivery: 'pinned' }));
  expect(texts(chat.compose(1, [], { added: ['p'] }))).toEqual([]);
  expect(texts(chat.compose(1, [], { projectId: 'P' }))).toEqual(['p']);
});

test('of two in conflict the newer goes, with the other marked', () => {
  const chat = chatWith(
    preference('old', { conflicts: ['new'] }),
    preference('new', { conflicts: ['old'], saidAt: NOW }),
  );
  const preview = chat.send(1, ['old', 'new']);
  expect(texts(preview)).toEqual(['new']);
  expect(lines(preview)).toMatch(/Conflicts with.*"old"/);
});

test.each([
  ['edited', (chat) => chat.change('MySQL', { text: 'MariaDB' }), /correction\] MariaDB .*corrects m1/],
  ['deleted', (chat) => chat.store.delete('MySQL'), /^\[m2 withdrawn\] Note m1 is withdrawn/],
  ['done', (chat) => chat.change('MySQL', { state: 'done' }), /note m1 is done/],
  [
    'superseded',
    (chat) => {
      chat.change('MySQL', { state: 'superseded', successorId: 'Postgres' });
      chat.change('Postgres', { replaces: ['MySQL'] });
    },
    /correction\] Postgres Replaces: "MySQL" .*corrects m1/,
  ],
])('a memory that is %s after it was sent gets one correction line', (_, happen, line) => {
  const chat = chatWith(preference('MySQL'));
  chat.send(1, ['MySQL']);
  happen(chat);
  const preview = chat.send(2);
  expect(preview.notes).toHaveLength(1);
  expect(lines(preview)).toMatch(line);
  expect(chat.send(3).notes).toEqual([]);
});

test('the anchored protocol goes once a chat, and new anchors are tagged in the block', () => {
  const chat = chatWith();
  const anchored = { role: 'my negotiator', newAnchors: [preference('My limit is 500k')] };
  expect(blockOf(chat.send(1, [], { anchored }))).toMatch(
    /act as my negotiator[\s\S]*500k.*new in this message/,
  );
  expect(blockOf(chat.send(2, [], { anchored: { ...anchored, newAnchors: [] } }))).toBe('');
});

test('only first words that clearly resume a task get the offer', () => {
  const task = preference('The Acme contract is due', {
    type: 'context',
    subject: 'Acme',
    ...saidIn('old', 1),
  });
  const offer = (draft, recalled) => findContinuation(draft, recalled, () => [task]);
  const expected = { chatId: 'old', title: 'Acme' };
  expect(offer("Let's continue where we left off.", [])).toEqual(expected);
  expect(offer('Back to the Acme contract: what next?', [task])).toEqual(expected);
  expect(offer('继续上次的Acme合同', [task])).toEqual(expected);
  expect(offer('When is the Acme contract due?', [task])).toBeUndefined();
  expect(offer('Continue the story below', [])).toBeUndefined();
});
