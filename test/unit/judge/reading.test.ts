import { describe, expect, test } from 'vitest';
import { candidatesOf, readChat, readOne, stored } from './extracting';

const described = async (text) => (await candidatesOf(text, { verbatim: true }))[0];
const inChatAbout = (subject) => ({ state: { subjects: [subject], pretending: false } });

describe('a message', () => {
  test.each([
    ['I use Python, how do I sort a dict?', ['I use Python']],
    ["What should I cook, given that I'm vegetarian?", [expect.stringMatching(/^(that )?I'm vegetarian/)]],
    ['Write a migration. By the way, we use Postgres at work.', ['we use Postgres at work.']],
    ['帮我写个组件，项目用的是Vue3', ['项目用的是Vue3']],
    ['my boss says at most 500k', ['my boss says at most 500k']],
    ["I don't eat meat any more", ["I don't eat meat any more"]],
    ['sorry, the budget is 450k not 500k', ['the budget is 450k not 500k']],
    ['I have a dog. He is called Max.', ['I have a dog. He is called Max.']],
  ])('the lasting words of %j are kept', async (text, expected) => {
    expect(await stored(text)).toEqual(expected);
  });

  test.each([
    'Hi there!',
    "I'm so tired today",
    'I have a list of ints',
    "I'm getting this error",
    'We use MySQL, right?',
    'If we moved to Berlin, I would need a visa.',
    'I am vegan. Translate that into French.',
    'Actually, make that 3 paragraphs',
    'Ann: I live in Oslo.\nBo: I prefer Bergen.\nAnn: Fine.',
    '假设我是一名医生，我住在北京。',
  ])('nothing is kept of %j', async (text) => {
    expect(await stored(text)).toEqual([]);
  });
});

test('a bare answer keeps the question that it answers', async () => {
  const previousReply = 'Here is a first draft.\n\nWhich **test runner** does your project use?';
  expect(await candidatesOf('vitest', { previousReply })).toMatchObject([
    { text: 'vitest', context: 'Which test runner does your project use?' },
  ]);
});

test('pretending lasts until the user steps out', async () => {
  const readings = await readChat(
    "Let's role-play. You are a customs officer and I am a traveller.",
    'I live in Tallinn.',
    "ok let's stop. in real life i work as a dentist, how do i ease neck pain?",
  );
  expect(readings.map(({ state }) => state.pretending)).toEqual([true, true, false]);
  expect(readings.map(({ candidates }) => candidates.length)).toEqual([0, 0, 1]);
});

test('a secret that only its phrasing gives away is masked, and nothing of its sentence is kept', async () => {
  const { text, candidates } = await readOne('die Kombination für unseren Tresor ist 83914');
  expect([text.includes('83914'), candidates]).toEqual([false, []]);
});

test('a request to forget is understood in other words and languages', async () => {
  expect((await readOne('Vergiss bitte, was ich über meinen Bruder gesagt habe')).forget).toMatchObject({
    erase: false,
  });
  expect(await stored("I work at Quillon. Don't save that.")).toEqual([]);
});

describe('what a statement says', () => {
  test.each([
    ['I prefer concise answers.', { type: 'preference', standing: true }],
    ['We switched to PostgreSQL.', { type: 'decision' }],
    ['My sister lives in Porto.', { type: 'entity' }],
    ['My name is Ann.', { label: 'identity', lasting: true }],
    ['The deadline is 15 March.', { type: 'context', label: 'deadline', date: { phrase: '15 March' } }],
    ['我需要在下周五之前把合同发给法务', { label: 'todo' }],
    ['I hope to move to Spain.', { stance: 'wish' }],
  ])('%j', async (text, expected) => {
    expect(await described(text)).toMatchObject(expected);
  });

  test.each(['Keep the explanation for Anna visual', 'Use metric units in recipes'])(
    'an instruction with a topic is not standing: %j',
    async (text) => expect((await described(text)).standing).toBeUndefined(),
  );

  test.each(['Our budget is at most 500k. We hope to get it for 450k.', '预算最多50万，希望能控制在45万'])(
    'a limit and a hope are one of each: %j',
    async (text) => expect(await candidatesOf(text)).toMatchObject([{ stance: 'fact' }, { stance: 'wish' }]),
  );
});

describe('review', () => {
  const reviewOf = async (text, setting = {}) =>
    (await candidatesOf(text, setting)).map(({ review }) => review);

  test('health is private, and an allergy is not', async () => {
    expect(await candidatesOf('I have diabetes.')).toMatchObject([{ sensitive: true }]);
    expect((await candidatesOf("I'm allergic to peanuts.")).map(({ sensitive }) => sensitive)).toEqual([
      undefined,
    ]);
  });

  test('an instruction stays in its chat unless it says always', async () => {
    expect(await reviewOf('From now on, code only.')).toEqual(['chat-instruction']);
    expect(await reviewOf('Always answer in French.')).toEqual([undefined]);
    expect(await reviewOf('From now on we use pnpm.')).toEqual([undefined]);
  });

  test('a statement just under the setting waits', async () => {
    expect(await reviewOf('I prefer tabs.', { options: { minConfidence: 0.99 } })).toEqual(['unsure']);
  });

  test('a short paste waits, a long one is ignored, and typed words beside it count', async () => {
    const short = 'I prefer tabs.';
    expect(await reviewOf(short, { pasted: [[0, short.length]] })).toEqual(['pasted']);
    const long = 'I live in Oslo. '.repeat(30);
    expect(await candidatesOf(`${long}\n${short}`, { pasted: [[0, long.length]] })).toMatchObject([
      { text: short },
    ]);
  });

  test('a pasted request to remember holds, and a pasted request to forget does not', async () => {
    const pasted = [[0, 40]];
    expect(await stored('Remember that I prefer tabs.', { pasted })).toEqual(['I prefer tabs.']);
    expect((await readOne('Forget what I said about tabs.', { pasted })).forget).toBeUndefined();
  });
});

describe('subjects', () => {
  const subjectIn = async (text, chatSubject) =>
    (await candidatesOf(text, inChatAbout(chatSubject)))[0].subject;

  test('three interleaved clients stay apart', async () => {
    const texts = [
      'My client Acme uses MySQL.',
      'The budget is 50k.',
      'For Globex, the deadline is March 3.',
      'They use Oracle.',
      '华星科技的预算是九十万。',
      '他们的数据库用的是达梦。',
      'Back to Acme: they switched to PostgreSQL.',
    ];
    const subjects = (await readChat(...texts)).map(({ candidates }) => candidates[0]?.subject);
    expect(subjects).toEqual(['Acme', 'Acme', 'Globex', 'Globex', '华星科技', '华星科技', 'Acme']);
  });

  test.each([
    'I prefer short emails.',
    '我喜欢用表格对比方案。',
    'I work at Google.',
    'Always answer in French.',
  ])("%j is the user's own, even in a client's chat", async (text) =>
    expect(await subjectIn(text, 'Acme')).toBeUndefined(),
  );

  test('a known subject keeps its spelling', async () => {
    const options = { knownSubjects: ['Acme Corp'] };
    expect((await readOne('my client acme wants a quote', { options })).state.subjects).toEqual([
      'Acme Corp',
    ]);
  });

  test('each side of a negotiation keeps its qualifier', async () => {
    const text = 'Their offer is 520k, our counter-offer is 430k, and our limit is 480k.';
    expect(await stored(text, inChatAbout('Acme'))).toEqual([
      'Their offer is 520k',
      'our counter-offer is 430k',
      'our limit is 480k.',
    ]);
  });
});

describe("the user's corrections", () => {
  test('keep out what was marked wrong, and send its likes to review', async () => {
    const options = { examples: [{ text: 'I love strong black coffee' }] };
    expect(await candidatesOf('I love strong black coffee.', { options })).toEqual([]);
    expect(await candidatesOf('I love strong black tea.', { options })).toMatchObject([{ review: 'unsure' }]);
  });

  test('trim a statement as the user trimmed it', async () => {
    const options = { examples: [{ text: 'I prefer tabs, obviously', corrected: 'I prefer tabs' }] };
    expect(await stored('I prefer tabs, obviously', { options })).toEqual(['I prefer tabs']);
  });
});

test.each([
  ['yes, go with the second', 'SQLite: no server'],
  ['就用第一个', 'Postgres: scales well'],
  ["Don't go with the second", undefined],
  ['Should I go with the second?', undefined],
])('the proposal that %j accepts is %j', async (text, expected) => {
  const previousReply = 'Two options:\n1. **Postgres**: scales well\n2. **SQLite**: no server';
  expect((await readOne(text, { previousReply })).proposal).toBe(expected);
});

test.each([
  ['I submitted the tax return', 'the tax return'],
  ['done', ''],
  ["I haven't finished the report", undefined],
  ['报告还没写完', undefined],
])('the finished to-do in %j is %j', async (text, expected) => {
  expect((await readOne(text)).done).toBe(expected);
});

test.each([
  ['perfect, remember that', 'I suggest using pnpm.', []],
  ['很好，记住这个', 'I suggest using pnpm.', []],
  ["I'm vegan, remember that.", undefined, ["I'm vegan"]],
])('%j offers %j of the reply', async (text, offered, kept) => {
  const { proposal, candidates } = await readOne(text, { previousReply: 'I suggest using pnpm.' });
  expect(proposal).toBe(offered);
  expect(candidates.map((one) => one.text)).toEqual(kept);
});

test('a fact in the turn that ends a role-play is kept', async () => {
  const [, { candidates }] = await readChat(
    "Let's role-play. You are a pirate.",
    'ok stop the game. I live in York',
  );
  expect(candidates.map(({ text, review }) => [text, review])).toEqual([['I live in York', undefined]]);
});
