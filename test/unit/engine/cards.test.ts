import { describe, expect, it } from 'vitest';
import { mergeEntries } from '../../../src/core/merge-entries';
import { runEngine } from './running';

const subject = (id) => ({ kind: 'subject', id });

async function withCards(cards = {}) {
  const run = await runEngine();
  const { api, accountId } = run;
  const add = async (text, card, more) => (await api.addMemory({ accountId, text, card, ...more })).id;
  for (const [name, texts] of Object.entries(cards)) for (const text of texts) await add(text, subject(name));
  const profile = (more) => api.profile({ accountId, query: '', cardLimit: 9, lineLimits: {}, ...more });
  const byCard = (list, of) =>
    Object.fromEntries(list.map(({ card, lines }) => [card.id, lines.map(of).sort()]));
  return {
    ...run,
    add,
    profile,
    change: (name, patch) => api.changeCard({ accountId, card: subject(name), patch }),
    update: (id, patch) => api.updateMemories({ accountId, ids: [id], patch }),
    cards: async () => byCard((await profile()).cards, ({ text }) => text),
    deliveries: async () =>
      Object.fromEntries((await run.stored()).map(({ text, delivery }) => [text, delivery])),
  };
}

describe('cards', () => {
  it('answers to its old name after a rename, in what is said and in what is asked', async () => {
    const { change, say, cards, ask, api, accountId } = await withCards({
      Globex: ['The invoices go to Ruth.'],
    });
    await say('I have a client called Bloom.');
    const token = await change('Bloom', { name: 'Smile Clinic' });
    await api.undoChange({ accountId, token });
    expect(Object.keys(await cards()).sort()).toEqual(['Bloom', 'Globex']);

    await change('Bloom', { name: 'Smile Clinic' });
    await say('Our invoices go to Tom.');
    expect((await cards())['Smile Clinic']).toEqual([
      'I have a client called Bloom.',
      'Our invoices go to Tom.',
    ]);
    const asked = await ask('Where do invoices go for bloom?');
    expect(asked).toContain('Our invoices go to Tom.');
    expect(asked).not.toContain('The invoices go to Ruth.');
    await expect(change('Globex', { name: ' ' })).rejects.toMatchObject({ code: 'empty' });
  });

  it('flags the values of two merged cards that disagree, and keeps the stricter setting', async () => {
    const { change, add, cards, profile } = await withCards({ BD: ['The budget is 500.'] });
    await add('The budget is 900.', subject('Bloom Dental'));
    await change('BD', { askFirst: true });
    await change('BD', { name: 'bloom dental' });
    expect(await cards()).toEqual({ 'Bloom Dental': ['The budget is 500.', 'The budget is 900.'] });
    expect((await profile({ query: 'bd' })).cards).toMatchObject([
      { aliases: ['BD'], askFirst: true, lines: Array(2).fill({ delivery: 'ask', hasConflict: true }) },
    ]);
  });

  it('locks later memories too, and lifts no lock but its own', async () => {
    const { change, say, add, update, deliveries, ask } = await withCards({ Acme: ['The budget is 500.'] });
    await update(await add('They pay late.', subject('Acme')), { delivery: 'ask' });
    await update(await add('They write in French.', subject('Acme')), { delivery: 'pinned' });
    await change('Acme', { askFirst: true });
    await say('The budget for my client Acme is 700. My contact has diabetes.');
    expect(new Set(Object.values(await deliveries()))).toEqual(new Set(['ask']));
    expect(await ask('What is the budget of Acme?')).toEqual([]);

    await change('Acme', { askFirst: false });
    expect(await deliveries()).toEqual({
      'The budget for my client Acme is 700.': 'relevant',
      'My contact has diabetes.': 'ask',
      'They pay late.': 'ask',
      'They write in French.': 'pinned',
    });
  });

  it('gives its settings to what another store made without knowing them', async () => {
    const { change, account, stored, cards, deliveries } = await withCards({ Acme: ['They pay late.'] });
    const [before] = await stored();
    await change('Acme', { name: 'Apex', askFirst: true });
    const memory = { ...before, id: 'other', text: 'They are in Oslo.' };
    await account.mutate((edit) => mergeEntries(account, edit, [{ id: 'other', memory }]));
    expect(await cards()).toEqual({ Apex: ['They are in Oslo.', 'They pay late.'] });
    expect(await deliveries()).toEqual({ 'They pay late.': 'ask', 'They are in Oslo.': 'ask' });
  });

  it('restores only what was archived with it, and flags what has changed since', async () => {
    const { change, add, update, cards, api, accountId } = await withCards({
      Acme: ['The budget is 500.', 'They pay late.'],
    });
    await update(await add('They had a stand at the fair.', subject('Acme')), { state: 'archived' });
    await change('Acme', { archived: true });
    expect(await cards()).toEqual({});
    expect(await api.listCards({ accountId, archived: true })).toEqual([{ card: subject('Acme'), total: 2 }]);

    await add('The budget is 800.', subject('Acme'));
    await change('Acme', { archived: false });
    expect(await cards()).toEqual({ Acme: ['The budget is 500.', 'The budget is 800.', 'They pay late.'] });
    expect(await api.summary({ accountId })).toMatchObject({ conflicts: 1 });
    expect(await api.listCards({ accountId, archived: true })).toEqual([]);
  });

  it('sends no earlier value while it is archived', async () => {
    const { change, ask } = await withCards({ Acme: ['The budget is 500.', 'The budget is 800.'] });
    const question = 'What did the budget of Acme use to be, previously?';
    await change('Acme', { archived: true });
    expect(await ask(question)).toEqual([]);
    await change('Acme', { archived: false });
    expect(await ask(question)).toContain('The budget is 500.');
  });

  it('takes a moved memory with its history, and passes on nothing of the old card', async () => {
    const { change, add, update, stored, profile } = await withCards({
      Acme: ['They pay late.', 'The budget is 5.'],
    });
    await change('Acme', { name: 'Apex' });
    const id = await add('The budget is 6.', subject('Apex'));
    await update(id, { moveTo: subject('Globex') });
    expect(await stored('superseded')).toMatchObject([{ subject: 'Globex' }]);
    expect((await profile({ query: 'globex' })).cards).toMatchObject([{ aliases: [] }]);

    await update(id, { moveTo: { kind: 'project', id: 'p' } });
    expect((await profile()).cards[0].card).toEqual({ kind: 'project', id: 'p' });
    await update(id, { moveTo: { kind: 'section', id: 'plans' } });
    await update(id, { text: 'The budget is 7.' });
    expect((await profile()).sections).toMatchObject([
      { card: { id: 'plans' }, lines: [{ id, projectId: undefined }] },
    ]);
  });

  it('puts a new value where the old one was moved to', async () => {
    const { add, update, stored } = await withCards();
    await update(await add('I live in Oslo.'), { moveTo: { kind: 'section', id: 'home' } });
    await add('I moved to Rome.');
    expect(await stored()).toMatchObject([{ text: 'I moved to Rome.', section: 'home' }]);
  });

  it('follows an edit that names somebody else, and no other edit', async () => {
    const { say, stored, update } = await withCards();
    await say('My client Acme pays late.');
    const [{ id }] = await stored();
    await update(id, { text: 'My client Apex pays late.' });
    expect(await stored()).toMatchObject([{ subject: 'Apex' }]);
    await update(id, { text: 'They pay on time.' });
    expect(await stored()).toMatchObject([{ subject: 'Apex' }]);
  });
});

describe('a draft', () => {
  const FLOORS = {
    Acme: ['The price floor is 3.'],
    Bolt: ['The price floor is 4, which Acme must not hear.'],
  };

  it('sends nothing of a sibling card, not even what is pinned or names its own', async () => {
    const { ask, add, update } = await withCards(FLOORS);
    await update(await add('They are nearly bankrupt.', subject('Bolt')), { delivery: 'pinned' });
    expect(await ask('Tell Acme the price floor')).toEqual(FLOORS.Acme);
    expect(await ask('Hello')).toEqual(['They are nearly bankrupt.']);
  });

  it.each([
    ['fits two cards and names neither', FLOORS, 'The price floor?'],
    [
      'meets two clients’ rules',
      { Acme: ['Always write in French.'], Bolt: ['Never write in French.'] },
      'Write it',
    ],
    [
      'has half of two cards’ names',
      { 东莞宏达: ['底价是 3 元。'], 东莞永利: ['底价是 4 元。'] },
      '东莞那家的底价',
    ],
  ])('that %s is only offered them', async (_, cards, text) => {
    const { api, accountId } = await withCards(cards);
    const { notes, offered } = await api.preview({ accountId, text, turn: 1, added: [], dropped: [] });
    expect(notes).toEqual([]);
    expect(offered.map((note) => note.text).sort()).toEqual(Object.values(cards).flat());
  });

  it('gets the one card that fits, all that it names, and the whole family', async () => {
    const { ask, add, update } = await withCards(FLOORS);
    await add('They ship by sea.', subject('Bolt'));
    expect(await ask('Who can ship by sea?')).toEqual(['They ship by sea.']);
    expect(await ask('The price floor of Acme and Bolt?')).toEqual(
      expect.arrayContaining(Object.values(FLOORS).flat()),
    );
    for (const name of ['Mia', 'Leo']) {
      const id = await add(`${name} hates broccoli.`);
      await update(id, { moveTo: { kind: 'section', id: 'family' } });
      await update(id, { moveTo: subject(name) });
    }
    expect(await ask('A dinner with broccoli')).toHaveLength(2);
  });

  it('draws on the cards of its project', async () => {
    const { ask, add, api, accountId } = await withCards(FLOORS);
    await api.noteNames({ accountId, projectId: 'named', project: 'Acme tender' });
    await add('They ship by sea.', subject('Acme'), { projectId: 'used' });
    for (const projectId of ['named', 'used'])
      expect(await ask('The price floor?', { projectId })).toEqual(FLOORS.Acme);
  });
});

describe('what leaves the profile', () => {
  it('is without private memories, and keeps to the project', async () => {
    const { add, change, api, accountId } = await withCards({
      Acme: ['They pay late.', 'The owner has diabetes.'],
    });
    const open = await add('I live in Oslo.');
    await add('We ship on Fridays.', { kind: 'project', id: 'p' });
    await change('Acme', { askFirst: true });
    expect(await api.attachableCards({ accountId })).toMatchObject([
      { memoryIds: [open] },
      { names: ['Acme'], total: 1 },
    ]);
    const headings = { 'section:me': 'Me', 'project:p': 'Shop' };
    expect(await api.profileText({ accountId, lead: 'About me:', headings, language: 'en' })).toEqual({
      text: 'About me:\n\n## Me\n- I live in Oslo.\n\n## Shop\n- We ship on Fridays.\n',
      withheld: 2,
    });
  });
});

describe('the exchange around a memory in the inbox', () => {
  const MESSAGE = 'Good news. I live in Oslo. My boat is blue. Thanks!';
  const waiting = { projectUnknown: true, previousReply: 'Tell me more.' };

  it('lasts until the memory is kept, and loses what is deleted', async () => {
    const { say, stored, update, api, accountId, dump } = await withCards();
    await say(MESSAGE, waiting);
    const find = async (word) => (await stored('pending')).find(({ text }) => text.includes(word));
    const boat = await find('boat');
    expect(boat.exchange).toEqual({
      reply: 'Tell me more.',
      before: 'Good news. I live in Oslo. ',
      after: ' Thanks!',
    });
    await api.deleteMemories({ accountId, ids: [(await find('Oslo')).id] });
    expect(await dump()).not.toContain('Oslo');
    await update(boat.id, { state: 'active' });
    expect(await dump()).not.toContain('Good news');
  });

  it('is left out if either side told a secret', async () => {
    const { say, stored, dump } = await withCards();
    await say('My boat is blue. The shed opens with swordfish.', waiting);
    await say('My car is red.', { ...waiting, previousReply: 'So the shed opens with swordfish.' });
    expect((await stored('pending')).map(({ exchange }) => exchange)).toEqual([undefined, undefined]);
    expect(await dump()).not.toContain('swordfish');
  });
});

it('counts as forgotten only the memories that go', async () => {
  const { say, api, accountId } = await withCards();
  await say('I live in Oslo. My boat is blue.');
  await say('I live in Oslo.', { chatId: 'other' });
  expect(await api.forgetChat({ accountId, chatId: 'chat' })).toMatchObject({ count: 1, staying: 1 });
});

it('keeps the correction of a first edit when a second is undone', async () => {
  const { say, stored, update, api, accountId } = await withCards();
  await say('My boat is blue.');
  const [{ id }] = await stored();
  const first = await update(id, { text: 'My boat is red.' });
  await api.undoChange({ accountId, token: await update(id, { text: 'My boat is green.' }) });
  expect(await api.listExamples({ accountId })).toMatchObject([
    { text: 'My boat is blue.', corrected: 'My boat is red.' },
  ]);
  await api.undoChange({ accountId, token: first });
  expect(await api.listExamples({ accountId })).toEqual([]);
});

it('counts each open conflict once, as the list does', async () => {
  const { say, api, accountId } = await withCards();
  for (const text of ['I use Vim.', 'I use Emacs.', 'I use Vim at work.']) await say(text);
  expect(await api.listConflicts({ accountId, limit: 9 })).toHaveLength(3);
  expect(await api.summary({ accountId })).toMatchObject({ conflicts: 3 });
});
