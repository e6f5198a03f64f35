import fc from 'fast-check';
import { expect, test } from 'vitest';
import { erase, retractSources } from '../../../src/memory/erase';
import { mergeOverlap } from '../../../src/memory/merge';
import { restore } from '../../../src/memory/transitions';
import { Store } from './store';

const SEEDED = { seed: 20270103, numRuns: Number(process.env.PROPERTY_RUNS ?? 150) };

/** Each thing has one value at a time, and each value a plain and a fuller wording. */
const THINGS = {
  home: ['Paris', 'Berlin', 'Rome'].flatMap((city) => [
    `I live in ${city}.`,
    `I live in ${city} by the river.`,
  ]),
  budget: ['400k', '500k'].flatMap((sum) => [`The budget is ${sum}.`, `预算是${sum}。`]),
};
const VALUE = /Paris|Berlin|Rome|\d+k/;

const pick = fc.nat(30);
const operation = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      kind: fc.constant('say'),
      text: fc.constantFrom(...Object.values(THINGS).flat()),
      subject: fc.constantFrom('Acme', 'Globex'),
      at: fc.option(fc.nat(999), { nil: undefined, freq: 2 }),
      review: fc.constantFrom(undefined, undefined, 'unsure'),
    }),
  },
  {
    weight: 5,
    arbitrary: fc.record({
      kind: fc.constantFrom('accept', 'restore', 'merge', 'erase', 'retract'),
      pick,
      other: pick,
    }),
  },
);

/** `said` holds the key of every source that must still be in the store. */
function perform(store, said, { kind, text, pick, other, ...more }) {
  const choose = (memories, index = pick) => memories[index % memories.length];
  const inState = (state) => store.all.filter((memory) => memory.state === state);
  if (kind === 'say') return void said.add(store.say(text, more).source.key);
  const memory = choose({ accept: inState('pending'), restore: inState('superseded') }[kind] ?? store.all);
  if (!memory) return;
  if (kind === 'accept') store.accept(memory);
  if (kind === 'restore') store.apply(restore(memory, store.lookup, store.now, store.comparer));
  if (kind === 'merge') {
    const change = store.all
      .map((near) => mergeOverlap(memory, near, 0.9, store.now, store.comparer))
      .find(Boolean);
    if (change) store.apply(change);
  }
  if (kind === 'erase') {
    store.apply(erase([memory.id], store.lookup, store.now));
    for (const { key } of store.tombstones.flatMap(({ sources }) => sources)) said.delete(key);
  }
  if (kind === 'retract') {
    const { key } = choose(memory.sources, other);
    store.apply(
      retractSources(store.all, (source) => source.key === key, store.lookup, store.now, {
        leavesTombstones: false,
        comparer: store.comparer,
      }),
    );
    said.delete(key);
  }
}

function afterEveryStep(check) {
  const holds = (operations) => {
    const store = new Store();
    const said = new Set();
    for (const step of operations) {
      perform(store, said, step);
      check(store, said);
    }
  };
  fc.assert(fc.property(fc.array(operation, { minLength: 8, maxLength: 30 }), holds), SEEDED);
}

test('no order of operations loses a source, or keeps one that was deleted or retracted', () => {
  afterEveryStep((store, said) => {
    const held = store.all.flatMap(({ sources }) => sources.map(({ key }) => key));
    expect([...new Set(held)].sort()).toEqual([...said].sort());
  });
});

test('no order of operations leaves two current values', () => {
  afterEveryStep((store) => {
    const current = new Map();
    for (const { text, subject } of store.all.filter(({ state }) => state === 'active')) {
      const thing = `${subject} ${THINGS.home.includes(text)}`;
      const [value] = VALUE.exec(text);
      expect(current.get(thing) ?? value).toBe(value);
      current.set(thing, value);
    }
  });
});

test('no order of operations leaves a link loose, or across subjects', () => {
  afterEveryStep((store) => {
    for (const { id, state, subject, successorId, replaces } of store.all) {
      expect(successorId !== undefined).toBe(state === 'superseded');
      if (successorId) expect(store.lookup(successorId).replaces).toContain(id);
      for (const old of replaces.map(store.lookup))
        expect([old.successorId, old.subject]).toEqual([id, subject]);
    }
  });
});
