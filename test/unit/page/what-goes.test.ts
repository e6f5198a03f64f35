// What goes is what was shown: every word of a memory in the block was on show in the strip, is in scope there,
// and, if ask-first or only offered, was clicked. So was every passage of a past chat.
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isNoticeLine } from '../../../src/block/line';
import { Branch } from '../../../src/chat/branch';
import { composePreview } from '../../../src/chat/compose';
import { draftHandoff } from '../../../src/chat/handoff';
import { isMemory } from '../../../src/chat/preview';
import { STATES } from '../../../src/memory/record';
import { Emitter } from '../../../src/page/emitter';
import { WaitingHandoff } from '../../../src/page/handoff';
import { Offers } from '../../../src/page/offers';
import { PassageOffers } from '../../../src/page/past/passage-offers';
import { Recaller } from '../../../src/page/recaller';
import { isWaiting, listItems } from '../../../src/page/ui/strip/items';
import { NOW, preference, saidIn } from '../chat/memories';

vi.mock('wxt/browser', () => ({ browser: { i18n: { getUILanguage: () => 'en' } } }));
vi.hoisted(() => vi.stubGlobal('navigator', { language: 'en', languages: ['en'] }));
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const IDS = ['0', '1', '2', '3'];
const PLACES = [{}, { projectId: 'A' }, { projectId: 'B' }, { chatId: 'a', projectId: 'A' }, { chatId: 'c' }];
/** Each field of memory N holds a word that ends in N, and each draft is much like the others. */
const WORD = /(?:text|context|subject|label|phrase)Q(\d)/g;
const draftOf = (n, lead = 'Please tell me all about the') => `${lead} matter of ${n}`;

const matchesOf = (memories) => memories.map((memory) => ({ memory, reasons: [] }));

/** One tab over a store. The engine's answers wait in `late` until the test lets them through. */
function openTab(memories, nearMisses = [], passages = []) {
  const store = new Map(memories.map((memory) => [memory.id, memory]));
  const lookup = (id) => store.get(id);
  const [events, late, records] = [new Emitter(), [], []];
  const recordsOf = (chatId) => records.filter((record) => record.chatId === chatId);
  const api = {
    preview({ text, chatId, projectId, turn, added, dropped }) {
      const all = [...store.values()];
      const preview = composePreview({
        ...{ draft: text, lookup, now: NOW, projectId, added, dropped, aboutPast: text.endsWith('?') },
        matches: matchesOf(all.filter(({ id }) => text.includes(id))),
        offers: matchesOf(all.filter(({ id }) => nearMisses.includes(id))),
        standing: all.filter(({ delivery }) => delivery === 'pinned'),
        branch: new Branch(chatId, turn, recordsOf(chatId)),
        passages,
      });
      return new Promise((resolve) => late.push(() => resolve(preview)));
    },
    // It offers them all, wherever the tab is, so that only the click and the block's own checks stand in the way.
    offerPassages: () => new Promise((resolve) => late.push(() => resolve(passages))),
    async draftHandoff({ projectId }) {
      return draftHandoff([...store.values()], [], { lookup, projectId });
    },
  };
  const engine = { api, onEvent: events.on };
  const watcher = {
    tab: { accountId: 'me' },
    state: { models: 'ready', hasPastChats: true },
    maySend: true,
    changed: new Emitter(),
  };
  const recaller = new Recaller(engine, watcher, () => ({ turn: recordsOf(watcher.tab.chatId).length + 1 }));
  const handoff = new WaitingHandoff(engine);
  const offers = new Offers(watcher, recaller, handoff, new PassageOffers(engine, watcher));
  const tab = {
    ...{ store, late, watcher, recaller, handoff },
    text: '',
    strip: [],
    waiting: [],
    clicked: new Set(),
    write(text) {
      offers.setText('');
      if (tab.text !== '' && text !== tab.text) tab.clicked.clear();
      tab.text = text;
      offers.setText(text);
    },
    goTo(place) {
      if (place.chatId !== watcher.tab.chatId || place.projectId !== watcher.tab.projectId)
        tab.clicked.clear();
      watcher.tab = { accountId: 'me', ...place };
      watcher.changed.emit();
    },
    answer: (index = 0) => late.splice(index % late.length, 1)[0]?.(),
    async answerAll() {
      if (passages.length > 0) await vi.advanceTimersByTimeAsync(1000);
      while (late.length > 0) {
        tab.answer();
        await settle();
      }
    },
    draw(isVisible = true) {
      const offer = isVisible ? offers.current : {};
      const items = listItems(offer, { choices: recaller.choices, add: tab.add });
      tab.strip = items.filter((item) => !isWaiting(item));
      tab.waiting = items.filter(isWaiting);
      offers.setShown(offer);
    },
    add(id) {
      tab.clicked.add(id);
      recaller.choose({ added: [...recaller.choices.added, id] });
    },
    accept: (index) => tab.waiting[index % tab.waiting.length]?.toggle(),
    async handOff() {
      const from = { ...watcher.tab, chatId: 'a' };
      const drafted = await api.draftHandoff(from);
      handoff.set({ from, drafted, summary: drafted });
    },
    change(id, fields) {
      if (fields) store.set(id, { ...store.get(id), ...fields });
      else store.delete(id);
      events.emit({ kind: 'memories', accountId: 'me' });
    },
    send(hasBlock = true) {
      const payload = offers.take(tab.text, watcher.tab);
      const { chatId = 'new' } = watcher.tab;
      const turn = recordsOf(chatId).length + 1;
      records.push({ chatId, turn, at: turn, sent: payload.outgoing.sent, dropped: payload.dropped });
      tab.write('');
      payload.spend(chatId, hasBlock && payload.outgoing.block !== undefined);
      return payload.outgoing.block ?? '';
    },
  };
  return tab;
}
const settle = () => vi.advanceTimersByTimeAsync(0);

const anyId = fc.constantFrom(...IDS);
const anyMemory = (id) =>
  fc
    .record({
      state: fc.oneof({ weight: 2, arbitrary: fc.constant('active') }, fc.constantFrom(...STATES)),
      review: fc.constant('unsure'),
      delivery: fc.constantFrom('relevant', 'pinned', 'ask'),
      section: fc.constantFrom('me', 'work', 'home', undefined),
      projectId: fc.constantFrom(undefined, undefined, 'A', 'B'),
      subject: fc.constantFrom(undefined, `subjectQ${id}`),
      context: fc.constantFrom(undefined, `contextQ${id}`),
      label: fc.constantFrom(undefined, `labelQ${id}`),
      date: fc.constantFrom(undefined, { phrase: `phraseQ${id}`, from: NOW, to: NOW + 1, relative: true }),
      replaces: fc.subarray(IDS.filter((other) => other !== id)),
      conflicts: fc.subarray(IDS.filter((other) => other !== id)),
      successorId: fc.option(anyId, { nil: undefined }),
    })
    .map((fields) => preference(`textQ${id}`, { id, ...saidIn('a', 1), ...fields }));
const step = (name, ...values) => fc.tuple(fc.constant(name), ...values);
const anyDraft = fc
  .tuple(anyId, fc.constantFrom(undefined, '请你把所有相关的事情都告诉我吧，谢谢'), fc.constantFrom('', '?'))
  .map(([id, lead, end]) => draftOf(id, lead) + end);
const anyDetour = fc.array(
  fc.oneof(
    step('write', anyDraft),
    step('goTo', fc.constantFrom(...PLACES)),
    step('answer', fc.nat(5)),
    step('draw', fc.boolean()),
    step('add', anyId),
    step('accept', fc.nat(2)),
    step('handOff'),
  ),
  { maxLength: 2 },
);
/** The usual way to a send, with anything at all between its steps. */
const anyMessage = fc
  .tuple(anyDetour, anyDraft, anyDetour, anyDetour, anyDetour)
  .map(([a, text, b, c, d]) => [...a, ['write', text], ...b, ['answerAll'], ...c, ['draw'], ...d, ['send']]);

test('every word of a memory in a block was on show, is in scope, and if ask-first was clicked', async () => {
  const fieldsSent = new Set();
  const property = fc.asyncProperty(
    fc.tuple(...IDS.map(anyMemory)),
    fc.array(anyMessage, { minLength: 1, maxLength: 4 }),
    fc.subarray(IDS, { maxLength: 3 }),
    async (memories, messages, nearMisses) => {
      const tab = openTab(memories, nearMisses);
      for (const [name, value] of messages.flat()) {
        const shown = tab.strip.flatMap(({ text, asides }) => [text, ...asides]).join('\n');
        const clicked = [...tab.clicked];
        const block = await tab[name](value);
        await settle();
        for (const [word, id] of name === 'send' ? block.matchAll(WORD) : []) {
          const { projectId, delivery, section, state } = tab.store.get(id);
          expect(shown).toContain(word);
          expect([undefined, tab.watcher.tab.projectId]).toContain(projectId);
          expect(state).not.toBe('withdrawn');
          if (delivery === 'ask' || !section) expect(clicked).toContain(id);
          fieldsSent.add(word.slice(0, -2));
        }
      }
      vi.clearAllTimers();
    },
  );
  await fc.assert(property, { numRuns: 1000, seed: 20270104 });
  expect([...fieldsSent].sort()).toEqual(['context', 'label', 'phrase', 'subject', 'text']);
}, 60_000);

const anyPassage = (id) =>
  fc.record({
    id: fc.constant(`old#${id}`),
    chatId: fc.constant('old'),
    turn: fc.constant(1),
    text: fc.constant(`passageQ${id}`),
    title: fc.constant(`titleQ${id}`),
    speaker: fc.constantFrom('user', 'claude'),
    projectId: fc.constantFrom(undefined, undefined, 'A', 'B'),
    isChecked: fc.constantFrom(true, true, true, false),
  });
/** A message for which an offer is clicked, with anything at all around the click. */
const anyMessageWithClick = fc
  .tuple(anyMessage, fc.nat(3), anyDetour)
  .map(([steps, index, detour]) => [
    ...steps.slice(0, -1),
    ['accept', index],
    ...detour,
    ['answerAll'],
    ['draw'],
    ['send'],
  ]);

test('a passage in a block was clicked, on show with its title and speaker, checked and in scope', async () => {
  let sent = 0;
  const property = fc.asyncProperty(
    fc.tuple(...IDS.map(anyPassage)),
    fc.array(fc.oneof(anyMessage, anyMessageWithClick), { minLength: 1, maxLength: 4 }),
    async (passages, messages) => {
      const tab = openTab([], [], passages);
      for (const [name, value] of messages.flat()) {
        const shown = tab.strip.map(({ text, asides }) => [text, ...asides].join(' '));
        const clicked = [...tab.clicked];
        const block = await tab[name](value);
        await settle();
        for (const [line, id] of name === 'send' ? block.matchAll(/^.*(?:passage|title)Q(\d).*$/gm) : []) {
          const { projectId, isChecked, speaker } = passages[id];
          const isClaudes = speaker === 'claude';
          expect(clicked).toContain(`old#${id}`);
          expect(shown).toContain(`passageQ${id} titleQ${id} · ${isClaudes ? 'Claude said' : 'You said'}`);
          expect(line).toMatch(isClaudes ? /Claude's words|Claude的话/ : /my words|我的话/);
          expect([undefined, tab.watcher.tab.projectId]).toContain(projectId);
          expect(isChecked).toBe(true);
          sent++;
        }
      }
      vi.clearAllTimers();
    },
  );
  await fc.assert(property, { numRuns: 300, seed: 20270104 });
  expect(sent).toBeGreaterThan(50);
}, 60_000);

test('offers change nothing that goes, until one is clicked', async () => {
  let accepted = 0;
  const property = fc.asyncProperty(
    fc.tuple(...IDS.map(anyMemory)),
    fc.subarray(IDS, { minLength: 1, maxLength: 3 }),
    fc.constantFrom(...PLACES),
    anyDraft,
    async (memories, nearMisses, place, text) => {
      const tab = openTab(memories, nearMisses);
      expect(await sendFrom(tab, place, text)).toBe(await sendFrom(openTab(memories), place, text));

      const keys = tab.waiting.map(({ key }) => key);
      expect(keys).toEqual([...new Set(keys)]);
      for (const { key, isLocked } of tab.waiting) {
        const { delivery, section } = tab.store.get(key);
        expect(Boolean(isLocked)).toBe(delivery === 'ask' || !section);
      }

      const index = tab.waiting.findIndex(({ kind }) => kind === 'offered');
      if (index < 0) return;
      const other = openTab(memories, nearMisses);
      other.goTo(place);
      other.write(text);
      await other.answerAll();
      other.draw();
      other.accept(index);
      await other.answerAll();
      other.draw();
      expect(other.send()).toContain(`textQ${keys[index]}`);
      accepted++;
    },
  );
  await fc.assert(property, { numRuns: 300, seed: 20270104 });
  expect(accepted).toBeGreaterThan(50);
}, 60_000);

test('a bare answer goes with its question, which the strip and a handoff show too', async () => {
  const tab = openTab([preference('knex', { id: '0', context: 'Which query builder?', ...saidIn('a', 1) })]);
  expect(await sendFrom(tab, {}, draftOf(0))).toContain('knex Said in response to: "Which query builder?"');
  expect(tab.strip).toMatchObject([{ text: 'knex', asides: ['Re: Which query builder?'] }]);
  await tab.handOff();
  expect(tab.handoff.current.summary).toContain('• knex Said in response to: "Which query builder?"');
});

async function sendFrom(tab, place, text = 'Hello there', hasBlock = true) {
  tab.goTo(place);
  tab.write(text);
  await tab.answerAll();
  tab.draw();
  return tab.send(hasBlock);
}

async function withHandoffFromProjectA(...others) {
  const tab = openTab([preference('Orion ships in March', { id: '0', ...saidIn('a', 1) }), ...others]);
  tab.goTo({ chatId: 'a', projectId: 'A' });
  await tab.handOff();
  return tab;
}

test('a handoff goes once, with the first message of a new chat in its project', async () => {
  const tab = await withHandoffFromProjectA();
  expect(await sendFrom(tab, { projectId: 'A' })).toContain('• Orion');
  expect(await sendFrom(tab, { projectId: 'A' })).toBe('');
});

test.each([{}, { projectId: 'B' }, { chatId: 'other', projectId: 'A' }, { chatId: 'a', projectId: 'A' }])(
  'a handoff does not go from %o, nor after a message there',
  async (place) => {
    const tab = await withHandoffFromProjectA();
    expect(await sendFrom(tab, place)).toBe('');
    expect(await sendFrom(tab, { projectId: 'A' })).toBe('');
  },
);

test("a handoff whose message went bare waits for that chat's next message only", async () => {
  const tab = await withHandoffFromProjectA();
  await sendFrom(tab, { projectId: 'A' }, 'Hello there', false);
  expect(tab.handoff.summaryAt({ projectId: 'A' })).toBeUndefined();
  expect(await sendFrom(tab, { chatId: 'new', projectId: 'A' })).toContain('• Orion');
});

test.each([
  undefined,
  { delivery: 'ask' },
  { section: undefined },
  { state: 'withdrawn' },
  { text: 'It ships in May' },
  { projectId: 'B' },
])('a waiting handoff ends when a memory in it is changed to %o', async (fields) => {
  const tab = await withHandoffFromProjectA();
  tab.change('0', fields);
  await settle();
  expect(await sendFrom(tab, { projectId: 'A' })).toBe('');
});

test('a handoff holds one side of a conflict, and nothing private that awaits review', async () => {
  const tab = await withHandoffFromProjectA(
    preference('We use MySQL', { conflicts: ['We use Redis'], ...saidIn('a', 2) }),
    preference('We use Redis', { conflicts: ['We use MySQL'], saidAt: NOW, ...saidIn('a', 3) }),
    preference('I may have gout', { state: 'pending', review: 'unsure', sensitive: true, ...saidIn('a', 4) }),
  );
  expect(tab.handoff.current.summary.match(/• .*/g)).toEqual(['• Orion ships in March', '• We use Redis']);
});

test('a late answer never serves the next draft, however like the last it is', async () => {
  const tab = openTab([preference('first', { id: '0' })]);
  tab.write(draftOf(0));
  tab.write(draftOf(9));
  tab.answer();
  await settle();
  tab.draw();
  expect(tab.send()).toBe('');
});

test('an old value goes only when the past is asked about, and is then on show', async () => {
  const tab = openTab([
    preference('Lisbon', { id: '0', replaces: ['Berlin'] }),
    preference('Berlin', { state: 'superseded', successorId: '0' }),
  ]);
  expect(await sendFrom(tab, {}, draftOf(0))).toMatch(/Lisbon \(/);
  expect(await sendFrom(tab, {}, `${draftOf(0)}?`)).toContain('Lisbon Replaces: "Berlin"');
  expect(tab.strip).toMatchObject([{ text: 'Lisbon', asides: ['Replaces: Berlin'] }]);
});

test.each(['Go on', '请继续'])(
  'a withdrawal is no memory, in the strip or in the block (%s)',
  async (text) => {
    const tab = openTab([preference('Lisbon', { id: '0' }), preference('Porto', { id: '1' })]);
    await sendFrom(tab, { chatId: 'c' }, `${draftOf(0)} and 1`);
    tab.change('0', undefined);
    tab.change('1', { text: 'Faro' });
    tab.write(text);
    await tab.answerAll();
    tab.draw();
    const { notes } = tab.recaller.preview;
    expect(tab.strip.map(({ kind }) => kind)).toEqual(['notice', 'note']);
    expect(notes.map(({ line }) => !isNoticeLine(line))).toEqual(notes.map(isMemory));
  },
);
