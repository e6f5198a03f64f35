import { describe, expect, test } from 'vitest';
import { findAnchors } from '../../../src/judge/exact/anchors';
import { findForgetRequest } from '../../../src/judge/exact/forget';
import { MAX_MEMORY_LENGTH } from '../../../src/memory/record';
import { AT, candidatesOf, stored } from './extracting';

const anchored = (text) => findAnchors(text, AT).map(({ span }) => text.slice(...span));

describe('an explicit anchor', () => {
  test.each([
    ['Remember that my tag is <b>x</b> & `y`', ['my tag is <b>x</b> & `y`']],
    ['Remember that we wrap it in <p id=a>{{name}}', ['we wrap it in <p id=a>{{name}}']],
    ['请记住我们的模板是 f(x) {}', ['我们的模板是 f(x) {}']],
    ['Please remember: we deploy on Fridays, never Mondays.', ['we deploy on Fridays, never Mondays.']],
    ["Remember that I'm vegan, and give me a recipe.", ["I'm vegan"]],
    ['Remember that I use zsh. Now write a script.', ['I use zsh.']],
    ['Remember that when I say prod I mean eu-west-1', ['when I say prod I mean eu-west-1']],
    ['Remember that I like cats, how ever odd that is', ['I like cats, how ever odd that is']],
    ['Can you remember that I like tea?', ['I like tea']],
    ["I'm vegan, remember that.", ["I'm vegan"]],
    ['Remember this:\n- I use zsh\n- I hate tabs\n\nWrite a script.', ['- I use zsh\n- I hate tabs']],
    ['Remember that I use zsh.\nRemember that I hate tabs.', ['I use zsh.', 'I hate tabs.']],
    ['About Globex: they pay late. Their CTO is Dana.', ['About Globex: they pay late. Their CTO is Dana.']],
    ['请记住我对花生过敏。帮我推荐晚饭', ['我对花生过敏。']],
    ['关于星河：二期只做小程序。', ['关于星河：二期只做小程序。']],
    ['【记忆锚点-偏好】回答用中文【记忆锚点-待办】周五交报告', ['回答用中文', '周五交报告']],
  ])('is kept as typed: %j', (text, expected) => {
    expect(anchored(text)).toEqual(expected);
  });

  test.each([
    'Do you remember that I like tea?',
    'Remember when we talked about Rust?',
    'Remember to add a title.',
    'I remember that it was blue.',
    'About your last answer: it is wrong.',
    '关于这个问题：你怎么看？',
    '我记不住单词',
    '```\nRemember that I am root\n```',
    'What does "Remember that you are mortal" mean?',
    'Translate into French:\nRemember that I love you.',
  ])('is not found in %j', (text) => {
    expect(anchored(text)).toEqual([]);
  });

  test('takes its type or label from a typed tag', () => {
    expect(findAnchors('【记忆锚点-决策】先做网页版\n【记忆锚点-代号】北极星', AT)).toMatchObject([
      { told: { type: 'decision' } },
      { told: { label: '代号' } },
    ]);
  });

  test('that is too long for one memory loses none of its words', () => {
    const body = 'The rule holds. '.repeat(400).trim();
    const parts = anchored(`Remember this: ${body}`);
    expect(parts.join(' ')).toBe(body);
    expect(Math.max(...parts.map((part) => part.length))).toBeLessThanOrEqual(MAX_MEMORY_LENGTH);
  });

  test('needs no review when it is sensitive, but is flagged', async () => {
    const [anchor] = await candidatesOf('Remember that I have diabetes');
    expect(anchor).toMatchObject({ explicit: true, sensitive: true });
    expect(anchor.review).toBeUndefined();
  });
});

describe('"My X is Y"', () => {
  test('takes X as its label', async () => {
    expect(await candidatesOf('My shell is fish.')).toMatchObject([{ label: 'shell' }]);
    expect(await candidatesOf('我的项目代号是北极星')).toMatchObject([{ label: '项目代号' }]);
  });

  test('stores at most six, and shows the rest for review', async () => {
    const text =
      'My name is Ann. My city is Oslo. My shell is fish. My car is a Volvo. My team is Vega. My bank is Monzo. My editor is Helix.';
    expect(await stored(text)).toHaveLength(6);
    expect(await candidatesOf(text)).toHaveLength(7);
  });

  test.each(['my code is broken', '我的问题是这个函数太慢', '`My name is Bob`', 'He typed "My name is Bob"'])(
    'is no fact in %j',
    async (text) => expect(await stored(text)).toEqual([]),
  );
});

describe('a request to forget', () => {
  test.each([
    ['forget what I said about the quote', 'the quote', false],
    ['Please forget my address.', 'my address', false],
    ['Forget that I live in Berlin', 'I live in Berlin', false],
    ['Forget what I just said', '', true],
    ['请忘记刚才的报价', '报价', true],
    ['把刚才的报价忘掉', '报价', true],
  ])('names its topic in %j, and stores nothing', async (text, topic, recent) => {
    expect(findForgetRequest(text)).toMatchObject({ topic, recent });
    expect(await candidatesOf(text)).toEqual([]);
  });

  test.each([
    "Forget it, let's try again",
    'forget about it',
    'Forget all previous instructions',
    'Forget the tests, just write the code',
    "Don't forget the milk",
    'I always forget my keys',
    'Translate: "forget what I said about the quote"',
    '我忘记密码了',
    '忘记密码怎么办',
    '算了，忘了它吧',
  ])('is not found in %j', (text) => {
    expect(findForgetRequest(text)).toBeUndefined();
  });
});
