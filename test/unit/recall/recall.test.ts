import { describe, expect, it } from 'vitest';
import { loadModels } from '../../../scripts/models/node';
import type { Memory, Source } from '../../../src/memory/record';
import { partsOf } from '../../../src/recall/parts';
import { recall } from '../../../src/recall/recall';
import type { RecallRequest } from '../../../src/recall/request';
import { search } from '../../../src/recall/search';
import { memoise } from '../../eval/memoise';
import { chosenFrom, DAY, indexOf, NOW, requestOf, type Seed } from './store';

const realModels = memoise(await loadModels());

const PEANUTS = "I'm allergic to peanuts.";
const KOTLIN = 'I use Kotlin.';
const STAGING = 'The staging server is called foo.';
const COLOUR = 'My favourite colour is teal.';
const NO_CAR = "I don't own a car.";
const EVERYDAY = [PEANUTS, KOTLIN, STAGING, COLOUR, NO_CAR];

const LOG = Array.from(
  { length: 700 },
  (_, n) => `2026-12-01 10:00:${n % 60} ERROR pool-${n} timed out after ${n} ms`,
).join('\n');

const saidIn = (chatId: string, turn: number): Source[] => [
  {
    key: `${chatId}${turn}`,
    span: [0, 1],
    quote: '',
    at: NOW,
    origin: 'chat',
    speaker: 'user',
    chatId,
    turn,
  },
];

describe.each([
  ['with the models', realModels],
  ['by words alone', undefined],
])('recall %s', (_, models) => {
  const chosen = (seeds: Seed[], draft: string, fields?: Partial<RecallRequest>) =>
    chosenFrom(seeds, draft, models, fields);

  it.each([
    ["what's my favourite colour?", COLOUR],
    ['What is the quote?', 'the quote is 80k.'],
    ['How do I log in to the staging server?', STAGING],
  ])('answers %j with %j, which shares its words', async (draft, memory) => {
    expect(await chosen([memory], draft)).toEqual([memory]);
    expect((await chosen([...EVERYDAY, memory], draft))[0]).toBe(memory);
  });

  it.each([
    'What is 12 times 14?',
    'Who wrote Middlemarch?',
    'hello',
    'I need help',
    '我觉得不太对',
    '解释一下牛顿第二定律',
    'Where did I leave my umbrella?',
    '',
    ' \n ',
  ])('sends nothing with %j', async (draft) => {
    expect(await chosen([PEANUTS], draft)).toEqual([]);
    expect(await chosen(EVERYDAY, draft)).toEqual([]);
  });

  it('tells names such as C++ and ISO13485 from their neighbours', async () => {
    const seeds = [
      'The driver is written in C++.',
      'The portal is written in C#.',
      'Lab A holds ISO13485.',
      'Lab B holds ISO9001.',
    ];
    expect((await chosen(seeds, 'What did I say is written in C#?'))[0]).toBe(seeds[1]);
    expect((await chosen(seeds, 'Which of our labs has ISO13485?'))[0]).toBe(seeds[2]);
  });

  it("keeps a project's memory in its project, and the account's everywhere", async () => {
    const seeds = [{ text: STAGING, projectId: 'p1' }, PEANUTS];
    const draft = 'What is the staging server called?';
    expect(await chosen(seeds, draft, { projectId: 'p1' })).toEqual([STAGING]);
    expect(await chosen(seeds, draft, { projectId: 'p2' })).toEqual([]);
    expect(await chosen(seeds, draft)).toEqual([]);
    expect(await chosen(seeds, 'What am I allergic to?', { projectId: 'p1' })).toEqual([PEANUTS]);
  });

  it.each(['pending', 'withdrawn', 'archived'] as const)(
    'never reaches a memory that is %s',
    async (state) => {
      const index = await indexOf([{ text: STAGING, state }], models);
      const found = await recall(index, requestOf('What was our staging server called previously?'), models);
      expect(found).toMatchObject({ ranked: [], chosen: [], offered: [] });
    },
  );

  it('reaches superseded memories only for a question about the past', async () => {
    const seeds: Seed[] = [
      { id: 'old', text: 'Our database is MySQL.', state: 'superseded' },
      {
        id: 'merged',
        text: 'Our database is Postgres.',
        state: 'superseded',
        events: [{ at: NOW, kind: 'merged' }],
      },
      { id: 'new', text: 'Our database is PostgreSQL.' },
    ];
    expect(await chosen(seeds, 'What is our database?')).toEqual(['new']);
    expect((await chosen(seeds, 'Which databases did I consider?')).sort()).toEqual(['new', 'old']);
  });

  it('leaves a cold memory out, unless the match is very strong or the past is asked about', async () => {
    const index = await indexOf([{ text: 'I eat no dairy or cheese.', storedAt: NOW - 400 * DAY }], models);
    const colds = async (draft: string) =>
      (await recall(index, requestOf(draft), models)).chosen.map(({ cold }) => cold);
    expect(await colds('Suggest something for dinner tonight')).toEqual([]);
    expect(await colds('Did I say that I eat no dairy or cheese?')).toEqual([true]);
    expect(await colds('What did I previously say about cheese?')).toEqual([true]);
  });

  it('ranks a passed deadline below one that is still ahead', async () => {
    const seeds: Seed[] = [
      { id: 'passed', text: 'The report is due on 1 December.', label: 'deadline', saidAt: NOW - 20 * DAY },
      {
        id: 'ahead',
        text: 'The annual safety report is due on 20 December.',
        label: 'deadline',
        saidAt: NOW - 30 * DAY,
      },
    ];
    expect((await chosen(seeds, 'When is the report due?'))[0]).toBe('ahead');
  });

  it.each([
    ['What did I tell you last week?', 'week'],
    ['我上个月跟你说了什么？', 'month'],
    ["What's due next week?", 'due'],
  ])('answers %j by when a memory was said or the date that it names', async (draft, id) => {
    const seeds: Seed[] = [
      { id: 'week', text: 'The boiler was replaced.', saidAt: NOW - 7 * DAY },
      { id: 'month', text: 'Our mascot is a heron.', saidAt: NOW - 25 * DAY },
      { id: 'due', text: 'The grant form must be in by 16 December.', saidAt: NOW - 90 * DAY },
      { id: 'old', text: 'The shed is painted green.', saidAt: NOW - 200 * DAY },
    ];
    expect(await chosen(seeds, draft)).toEqual([id]);
  });

  it('offers what shares an entity with the best match', async () => {
    const seeds: Seed[] = [
      { id: 'who', text: 'My tax accountant is Ingrid.', entities: ['Ingrid'] },
      { id: 'hop', text: 'Ingrid is away until spring.', entities: ['Ingrid', 'Oslo'] },
      { id: 'far', text: 'The Oslo branch closed.', entities: ['Oslo'] },
      ...EVERYDAY,
    ];
    const { chosen, offered } = await recall(
      await indexOf(seeds, models),
      requestOf('Who did I say my tax accountant is?'),
      models,
    );
    const byEntity = offered.filter(({ reasons }) => reasons.some(({ route }) => route === 'entity'));
    expect(chosen[0]?.memory.id).toBe('who');
    expect([...chosen, ...offered].map(({ memory }) => memory.id)).toContain('hop');
    expect(byEntity.map(({ memory }) => memory.id)).not.toContain('far');
  });

  it("keeps another subject's memories out", async () => {
    const seeds = ['Acme Corp', 'Globex', 'Initech'].map((subject, n) => ({
      id: subject,
      subject,
      text: `The budget is ${n + 2}00k.`,
    }));
    expect(await chosen(seeds, "What is Acme's budget?")).toEqual(['Acme Corp']);
    expect(await chosen(seeds, 'What is our budget?', { chatSubject: 'Globex' })).toEqual(['Globex']);
    expect(await chosen(seeds, 'What is our budget for Initech?', { chatSubject: 'Globex' })).toEqual([
      'Initech',
    ]);
    expect((await chosen(seeds, 'Is our budget for Globex larger than for Initech?')).sort()).toEqual([
      'Globex',
      'Initech',
    ]);
  });

  it.each([
    ['Use what I said in turn 3', 'third'],
    ['Go back to my third message', 'third'],
    ['按我第3轮说的来', 'third'],
    ['第三轮我说了什么？', 'third'],
    ['What did I say just now?', 'last'],
    ['用刚才那个', 'last'],
    ['上一轮的内容再说一遍', 'last'],
  ])('resolves %j to a turn of this chat', async (draft, id) => {
    const seeds: Seed[] = [
      { id: 'third', text: 'The cap is 500k.', sources: saidIn('here', 3) },
      { id: 'last', text: 'The venue is Hall B.', sources: saidIn('here', 7) },
      { id: 'elsewhere', text: 'The logo is blue.', sources: saidIn('there', 3) },
    ];
    expect(await chosen(seeds, draft, { chatId: 'here', turn: 8 })).toEqual([id]);
  });

  it('sends at most 4, 5 to confirm and 10 to review', async () => {
    const parts =
      'design hosting legal travel audit print video hiring support security tooling training'.split(' ');
    const seeds = parts.map((part, n) => ({ text: `The ${part} budget is ${n + 1}0k.`, subject: 'Orion' }));
    expect(await chosen(seeds, 'What is our Orion budget?')).toHaveLength(4);
    expect(await chosen(seeds, 'Did I say what the Orion budget is?')).toHaveLength(5);
    expect(await chosen(seeds, 'Review the Orion project for me')).toHaveLength(10);
    expect(await chosen(seeds, '帮我回顾一下 Orion 项目')).toHaveLength(10);
  });

  it('answers "what do you know about me?" with lasting traits first', async () => {
    const seeds = [STAGING, { text: PEANUTS, lasting: true }, { text: 'They pay late.', subject: 'Acme' }];
    expect(await chosen(seeds, 'What do you know about me?')).toEqual([PEANUTS, STAGING]);
  });
});

describe('recall by meaning', () => {
  const models = realModels;
  const chosen = (seeds: Seed[], draft: string, fields?: Partial<RecallRequest>) =>
    chosenFrom(seeds, draft, models, fields);

  it.each([
    ['Suggest something for dinner tonight', PEANUTS],
    ['今天晚饭吃什么好？', PEANUTS],
  ])('answers %j with %j, alone in the store or among others', async (draft, memory) => {
    expect(await chosen([memory], draft)).toEqual([memory]);
    expect((await chosen([...EVERYDAY, memory], draft))[0]).toBe(memory);
  });

  it('sends or offers first the language that a coding question leaves out', async () => {
    const draft = requestOf('How do I read a file line by line in my app?');
    const { chosen, offered } = await recall(await indexOf(EVERYDAY, models), draft, models);
    expect([...chosen, ...offered][0].memory.text).toBe(KOTLIN);
  });

  it("keeps what bears on the topic beside a memory that shares the draft's words", async () => {
    const seeds = [PEANUTS, "I'm vegetarian.", 'I have diabetes, so I avoid sugar when I cook dinner.'];
    expect((await chosen([...seeds, KOTLIN], 'What should I cook for dinner tonight?')).sort()).toEqual(
      seeds.sort(),
    );
  });

  it('finds a memory in the other language', async () => {
    expect((await chosen([...EVERYDAY, '我们的预算是五十万。'], 'What is our budget?'))[0]).toBe(
      '我们的预算是五十万。',
    );
    expect((await chosen([...EVERYDAY, 'Our budget is 500k.'], '我们的预算是多少？'))[0]).toBe(
      'Our budget is 500k.',
    );
  });

  it.each([
    ['after', `${LOG}\nAnyway, what should I cook for dinner tonight?`],
    ['before', `What should I cook for dinner tonight?\n${LOG}`],
    ['on the same line as', `${LOG.replaceAll('\n', ' ')} Anyway, what should I cook for dinner tonight?`],
    [
      'after prose and',
      `${'The committee met again and deferred the vote on the harbour wall. '.repeat(300)}\n${LOG}\nWhat should I cook for dinner tonight?`,
    ],
  ])('reads a request %s a pasted log', async (_, draft) => {
    expect((await chosen(EVERYDAY, draft))[0]).toBe(PEANUTS);
  });

  it('lets a short follow-up borrow from the last turn, and nothing else', async () => {
    const lastTurn = 'What should I cook for lunch?';
    expect(await chosen(EVERYDAY, 'and for Sunday?', { lastTurn })).toContain(PEANUTS);
    expect(await chosen(EVERYDAY, '那周日呢？', { lastTurn: '午饭做点什么菜好？' })).toContain(PEANUTS);
    expect(await chosen(EVERYDAY, 'and for Sunday?')).not.toContain(PEANUTS);
    expect(await chosen(EVERYDAY, 'Who wrote Middlemarch?', { lastTurn })).toEqual([]);
  });

  it('lowers a memory that keeps being dropped, until it is used again', async () => {
    const drops: Memory['events'] = Array.from({ length: 6 }, () => ({ at: NOW, kind: 'dropped' }));
    const draft = 'Suggest something for dinner tonight';
    expect(await chosen([{ text: PEANUTS, events: drops.slice(0, 1) }], draft)).toEqual([PEANUTS]);
    expect(await chosen([{ text: PEANUTS, events: drops }], draft)).toEqual([]);
    expect(await chosen([{ text: PEANUTS, events: [...drops, { at: NOW, kind: 'used' }] }], draft)).toEqual([
      PEANUTS,
    ]);
  });

  it('scores lower as strictness rises', async () => {
    const index = await indexOf([PEANUTS], models);
    const scoreAt = async (strictness: number) =>
      (await recall(index, requestOf('Any dinner ideas?', { strictness }), models)).ranked[0]?.score ?? 0;
    expect(await scoreAt(-1)).toBeGreaterThan(await scoreAt(0));
    expect(await scoreAt(0)).toBeGreaterThan(await scoreAt(1));
  });

  it('finds a trait among hundreds of other memories', async () => {
    const filler = Array.from({ length: 150 }, (_, n) => `Ticket ${n} was closed by the night shift.`);
    const index = await indexOf([...filler, KOTLIN], models);
    const { chosen, offered } = await recall(
      index,
      requestOf('Write a function that parses a CSV file'),
      models,
    );
    expect([...chosen, ...offered].find(({ memory }) => memory.id === KOTLIN)?.reasons).toEqual([
      { route: 'meaning' },
    ]);
  });
});

it('reads the last sentence of a long draft alone, though nothing marks it as a request', () => {
  const request = 'Plan three days in Lisbon.';
  const draft = `${'This has been on my mind for a while. '.repeat(20)}${request}`;
  expect(partsOf(draft)).toContain(request);
  expect(partsOf(`${draft} Best regards, Anna Schmidt`)).toContainEqual(expect.stringContaining(request));
});

it('offers a near miss, at most three, and nothing for an impersonal prompt', async () => {
  const index = await indexOf(EVERYDAY, realModels);
  const tiers = async (draft: string, strictness: number) => {
    const { chosen, offered } = await recall(index, requestOf(draft, { strictness }), realModels);
    return [chosen, offered].map((matches) => matches.map(({ memory }) => memory.id));
  };
  // Raising the strictness step by step takes a memory through both tiers.
  const steps = await Promise.all([0, 1, 2, 3, 4].map((step) => tiers('Suggest something for dinner', step)));
  expect(steps[0]?.[0]).toEqual([PEANUTS]);
  expect(steps).toContainEqual([[], [PEANUTS]]);
  expect((await tiers('Suggest something for dinner', -2.5))[1]?.length).toBeLessThanOrEqual(3);
  expect(await tiers('What is 12 times 14?', 0)).toEqual([[], []]);
});

describe('search', () => {
  const found = async (query: string) => {
    const index = await indexOf(
      [...EVERYDAY, 'We use PostgreSQL.', '我养了一只橘猫。', 'We go to WHO events.'],
      realModels,
    );
    return (await search(index, query, realModels, ({ id }) => id !== NO_CAR, 10)).map(({ id }) => id);
  };

  it.each([
    ['peanut', PEANUTS],
    ['pean', PEANUTS],
    ['Postg', 'We use PostgreSQL.'],
    ['猫', '我养了一只橘猫。'],
    ['who', 'We go to WHO events.'],
    ['database', 'We use PostgreSQL.'],
    ['pet', '我养了一只橘猫。'],
    ['food allergy', PEANUTS],
    ['which foods make me ill', PEANUTS],
  ])('finds by %j', async (query, id) => {
    expect((await found(query))[0]).toBe(id);
  });

  it('finds nothing for an unrelated query, nor what the caller refuses', async () => {
    expect(await found('medieval trebuchets')).toEqual([]);
    expect(await found('car')).not.toContain(NO_CAR);
  });
});

it.each([
  ['Suggest a dinner recipe', '我对花生过敏。'],
  ['推荐一道晚餐菜谱', '我对花生过敏。'],
  ['write a debounce function', 'Always use TypeScript'],
])('sends the one memory that bears on %s, however little it resembles it', async (draft, text) => {
  expect(await chosenFrom([text], draft, realModels)).toEqual([text]);
});

it('keeps out a cold memory that only shares the topic', async () => {
  const text = 'I like spicy Thai curries.';
  const longAgo = NOW - 400 * DAY;
  const draft = 'Suggest a dinner recipe';
  expect(await chosenFrom([text], draft, realModels)).toEqual([text]);
  expect(await chosenFrom([{ text, saidAt: longAgo, storedAt: longAgo }], draft, realModels)).toEqual([]);
});
