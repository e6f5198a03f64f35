import { expect, test } from 'vitest';
import { Tombstones } from '../../../src/core/tombstones';
import { erase, retractSources } from '../../../src/memory/erase';
import { replacedValues } from '../../../src/memory/history';
import { mergeOverlap } from '../../../src/memory/merge';
import { touch } from '../../../src/memory/touch';
import { restore, settleConflict } from '../../../src/memory/transitions';
import { Store } from './store';

const [PARIS, BERLIN, ROME] = ['I live in Paris.', 'I moved to Berlin.', 'I moved to Rome.'];

function storeOf(...texts) {
  const store = new Store();
  for (const text of texts) store.say(text);
  return store;
}

const patch = (store, words, fields, event?) =>
  store.apply({ put: [touch(store.find(words), fields, store.now, event)], remove: [], tombstones: [] });

function retract(store, words) {
  const isRetracted = ({ quote }) => quote.includes(words);
  store.apply(
    retractSources(store.all, isRetracted, store.lookup, store.now, {
      leavesTombstones: false,
      comparer: store.comparer,
    }),
  );
}

test('a duplicate refreshes the time and confidence of the old memory, and adds its source', () => {
  const store = storeOf(PARIS);
  const before = store.find('Paris');
  const { kind, memory } = store.say("I'm based in Paris.");
  expect([kind, memory.text, memory.sources.length]).toEqual(['duplicate', PARIS, 2]);
  expect(memory.saidAt).toBeGreaterThan(before.saidAt);
  expect(memory.confidence).toBeGreaterThan(before.confidence);
});

test('a change keeps the old value as history, and restoring it turns the two round', () => {
  const store = storeOf(PARIS, BERLIN, ROME);
  expect(replacedValues(store.find('Rome'), store.lookup)).toMatchObject([{ text: BERLIN }]);
  store.apply(restore(store.find('Paris'), store.lookup, store.now, store.comparer));
  expect([store.texts(), store.texts('superseded')]).toEqual([[PARIS], [BERLIN, ROME]]);
});

test('going back to an old value is a change', () => {
  const store = storeOf(PARIS, BERLIN);
  expect(store.say(PARIS)).toMatchObject({ kind: 'replaced', previous: { text: BERLIN } });
  expect(store.texts()).toEqual([PARIS]);
});

test('an older statement goes into history', () => {
  const store = storeOf(BERLIN);
  expect(store.say(PARIS, { at: 5, origin: 'import' }).kind).toBe('outdated');
  expect(store.texts()).toEqual([BERLIN]);
});

test('nothing changes across projects or subjects, and one missing subject is only flagged', () => {
  const store = new Store();
  store.say('We use MySQL.', { projectId: 'P' });
  store.say('We use MySQL.', { subject: 'Acme' });
  expect(store.say('We switched to PostgreSQL.', { subject: 'Globex' }).kind).toBe('added');
  expect(store.say('We switched to MongoDB.', { projectId: 'Q' }).kind).toBe('added');
  expect(store.say('We switched to SQLite.').kind).toBe('conflict');
  expect(store.texts('superseded')).toEqual([]);
});

test("an automatic change of the user's own edit waits until it is accepted", () => {
  const store = storeOf('I live in Lyon.');
  patch(store, 'Lyon', { text: PARIS }, { kind: 'edited', before: 'I live in Lyon.' });
  const { memory } = store.say(BERLIN);
  expect([memory.review, store.texts()]).toEqual(['overrides-edit', [PARIS]]);
  store.accept(memory);
  expect(store.texts()).toEqual([BERLIN]);
});

test('an instruction for one chat becomes a memory when another chat repeats it', () => {
  const store = new Store();
  const say = (text, chatId) => store.say(text, { review: 'chat-instruction', chatId }).memory.state;
  expect([say('Answer in French.', 'a'), say('Reply in French.', 'a')]).toEqual(['pending', 'pending']);
  expect(say('Answer in French.', 'b')).toBe('active');
});

test('a forgotten memory returns when it is said anew, and not when it is imported', () => {
  const store = storeOf(PARIS);
  patch(store, 'Paris', { state: 'withdrawn', withdrawal: { chatId: 'a', topic: 'Paris' } });
  expect(store.say(PARIS, { at: 5, origin: 'import' }).memory.state).toBe('withdrawn');
  expect(store.say(PARIS).memory).not.toHaveProperty('withdrawal');
  expect(store.texts()).toEqual([PARIS]);
});

test('a doubtful pair is flagged on both sides until it is settled', () => {
  const store = storeOf('I use Vim.', 'I use Emacs.');
  const [vim, emacs] = store.all;
  expect([vim.conflicts, emacs.conflicts]).toEqual([[emacs.id], [vim.id]]);
  store.apply(settleConflict(vim, emacs, false, store.lookup, store.now));
  expect(store.all).toMatchObject([
    { state: 'active', conflicts: [] },
    { state: 'superseded', conflicts: [] },
  ]);
});

test('a memory with two facts is flagged, not superseded, when one of them changes', () => {
  expect(storeOf('I live in Paris and I work at Google.').say(BERLIN).kind).toBe('conflict');
});

test('deleting a new value archives the old one, while retracting it brings the old one back', () => {
  const deleted = storeOf(PARIS, BERLIN);
  const { id, sources } = deleted.find('Berlin');
  deleted.apply(erase([id], deleted.lookup, deleted.now));
  expect(deleted.texts('archived')).toEqual([PARIS]);
  expect(JSON.stringify(deleted.all)).not.toContain(id);
  const tombstones = new Tombstones();
  for (const tombstone of deleted.tombstones) tombstones.set(tombstone.id, tombstone);
  expect(tombstones.covering({ key: sources[0].key, span: [2, 7] })).toHaveLength(1);

  const retracted = storeOf(PARIS, BERLIN);
  retract(retracted, 'Berlin');
  expect([retracted.texts(), retracted.tombstones]).toEqual([[PARIS], []]);
});

test('a merge keeps the fuller words and all sources, can be undone, and is then not made again', () => {
  const store = storeOf('I use Neovim.', 'I use Neovim for all my Rust work.');
  store.apply(mergeOverlap(...store.all, 0.85, store.now, store.comparer));
  expect(store.all).toMatchObject([{ state: 'superseded' }, { state: 'active', sources: [{}, {}] }]);
  expect(replacedValues(store.all[1], store.lookup)).toEqual([]);
  store.apply(restore(store.all[0], store.lookup, store.now, store.comparer));
  expect(store.all).toMatchObject([{ state: 'active' }, { state: 'active', sources: [{}] }]);
  expect(mergeOverlap(...store.all, 0.85, store.now, store.comparer)).toBeUndefined();
});

test('memories that the judge tells apart are not merged, however near they lie', () => {
  const store = storeOf("I don't eat meat.", "I don't eat red meat.");
  expect(mergeOverlap(...store.all, 0.99, store.now, store.comparer)).toBeUndefined();
});
