import { expect, it } from 'vitest';
import { findPeople } from '../../../src/transfer/read/people';
import { faultOf, json, read } from './samples';

const textsOf = async (content, name) => (await read(new File([content], name))).texts;

it.each([
  [
    'Allergies:\n- peanuts\n- shellfish\n\nFavourite foods:\n\n- cheese\nI cycle\n- tea',
    ['Allergies: peanuts', 'Allergies: shellfish', 'Favourite foods: cheese', 'I cycle', 'tea'],
  ],
  [
    '# My memories\n## Anna\n- Lives in Paris\n**Dislikes:**\n- olives\n## Work\n- I teach',
    ['Anna: Lives in Paris', 'Anna: Dislikes: olives', 'I teach'],
  ],
  ["I'm allergic to:\n1. peanuts", ["I'm allergic to: peanuts"]],
  ['Allergies:\npeanuts\n\nVegetarian', ['Allergies: peanuts', 'Vegetarian']],
  ['- Pets\n  - Rex\n  - Tom\n- Vegetarian', ['Pets: Rex', 'Pets: Tom', 'Vegetarian']],
  ["Here are the foods I can't eat:\n- peanuts", ["Here are the foods I can't eat: peanuts"]],
  ['我记忆力不好，这些药不能吃：\n- 安定', ['我记忆力不好，这些药不能吃：安定']],
  ['Things that are no longer true:\n- I smoke', ['Things that are no longer true: I smoke']],
  ['Likes\n- jazz\n\nDislikes\n- olives', ['Likes: jazz', 'Dislikes: olives']],
  ['1. **Name:** Sam\n(2020) Jones is on my list', ['Name: Sam', '(2020) Jones is on my list']],
  ['过敏：\n- 花生\n- 我不吃辣', ['过敏：花生', '我不吃辣']],
])('keeps the labels over the lines of %j', async (list, texts) => {
  expect(await textsOf(list, 'list.md')).toEqual(texts);
});

it.each([
  'Field,Value\nName,Sam\nCity,Leeds\nAllergy,nuts',
  'Value;Notes;Attribute\nSam;;Name\nLeeds;since May;City\nnuts;;Allergy',
  'Name,Sam\nCity,Leeds\nAllergy,nuts',
])('keeps each value with its field in %j', async (table) => {
  expect(await textsOf(table, 'me.csv')).toEqual(['Name: Sam', 'City: Leeds', 'Allergy: nuts']);
});

const utf16 = (text) => Buffer.from(text, 'utf16le');
const PLAIN = 'I cycle to work\r\n'.repeat(9000);

it.each([
  ['I like café', Buffer.from('text\r\nI like caf\xe9\r\n', 'latin1')],
  ['I don’t eat meat', Buffer.from('text\r\nI don\x92t eat meat\r\n', 'latin1')],
  ['Zoë charges £400', Buffer.from(`text\r\n${PLAIN}Zo\xeb charges \xa3400\r\n`, 'latin1')],
  ['我住在成都', Buffer.from('c4dac8dd0d0aced2d7a1d4dab3c9b6bc0d0a', 'hex')],
  ['I like café', utf16('\ufefftext\ttype\r\nI like café\tcontext\r\n')],
  ['我住在成都', utf16('\ufeff内容\r\n我住在成都\r\n').swap16()],
  ['I like tea', utf16('text\nI like tea\n')],
  ['é', Buffer.from('text\né')],
  ['我住在成都', Buffer.from(`text\n${'我住在成都\n'.repeat(9000)}`)],
])('decodes %j as a spreadsheet saves it', async (text, bytes) => {
  expect((await textsOf(bytes, 'list.csv')).at(-1)).toBe(text);
});

it('refuses bytes that are no text', async () => {
  const bytes = Uint8Array.from({ length: 4000 }, (_, n) => (n * n) % 251);
  expect(await faultOf(new File([bytes], 'list.csv'))).toEqual({ cause: 'unknown-encoding' });
});

it.each([
  [
    ['14.03.2026', '01.02.2026'],
    ['2026-03-14', '2026-02-01'],
  ],
  [
    ['3/14/2026 9:05', '1/2/2026'],
    ['2026-03-14', '2026-01-02'],
  ],
  [
    ['14/3/2026', '3/14/2026', '1/2/2026'],
    ['2026-03-14', '2026-03-14', undefined],
  ],
  [
    ['5/5/2026', '2026/3/14 9:05', '2026-02-30'],
    ['2026-05-05', '2026-03-14', undefined],
  ],
])('dates a column of %j', async (dates, days) => {
  const table = ['text,date', ...dates.map((date) => `I cycle,${date}`)].join('\n');
  const { items } = await read(new File([table], 'list.csv'));
  expect(items.map(({ at }) => at && new Date(at).toLocaleDateString('sv'))).toEqual(days);
});

it('does not end a sentence at a citation', async () => {
  const cited = 'They build on Moreau et al. (2019), Kline & Ross (2021) and Vol. 3 of the handbook.';
  const { texts } = await read(json([{ conversations_memory: `${cited} They teach.` }]));
  expect(texts).toEqual([cited, 'They teach.']);
});

it('reads mem0’s file, for one of its users', async () => {
  const results = [
    { memory: 'Is vegetarian', user_id: 'ann', created_at: '2026-03-01T10:00:00Z', updated_at: null },
    { memory: 'Keeps goats', user_id: 'bo' },
  ];
  expect(await findPeople([json({ results })])).toHaveLength(2);
  for (const file of [json({ results }), json(results)]) {
    expect((await read(file, 'ann')).items).toMatchObject([
      { text: 'Is vegetarian', at: Date.UTC(2026, 2, 1, 10) },
    ]);
  }
});

it('reads the MCP memory server’s file', async () => {
  const entity = { type: 'entity', name: 'Sam_Lee', entityType: 'person', observations: ['Speaks Welsh'] };
  const relation = { type: 'relation', from: 'Sam_Lee', to: 'Acme', relationType: 'works_at' };
  const texts = ['Sam Lee: Speaks Welsh', 'Sam Lee works at Acme'];
  expect(
    await textsOf([entity, relation].map((one) => JSON.stringify(one)).join('\n'), 'memory.jsonl'),
  ).toEqual(texts);
  expect((await read(json({ entities: [entity], relations: [relation] }))).texts).toEqual(texts);
});
