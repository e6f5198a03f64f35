import { expect, test } from 'vitest';
import { compareTexts } from '../../../src/memory/compare/texts';

const PAIRS = {
  same: [
    ['The backup runs at 00:30.', 'The backup runs at 12:30 am.'],
    ['The backup runs at 24:00.', 'The backup runs at 0:00.'],
    ['The standup is at 9:00.', 'The standup is at 09:00.'],
    ['The standup is at 9pm.', 'The standup is at 21:00.'],
    ['My budget is 500k.', '我的预算是50万。'],
    ['We use Postgres.', 'Our database is PostgreSQL.'],
    ['Sarah is my manager.', 'I report to Sarah.'],
    ['我表哥是成都人。', '我表哥的老家在四川成都。'],
  ],
  changed: [
    ['The standup is at 9:00.', 'The standup is now at 21:00.'],
    ['The standup is at 21:00.', 'The standup is now at 9:00.'],
    ['The standup is at 12:30.', 'The standup is now at 00:30.'],
    ['We use MySQL for the billing database.', 'We switched the billing database from MySQL to PostgreSQL.'],
    ['I live in Paris.', '我搬到柏林了。'],
    ['I eat meat.', "I don't eat meat."],
    ['The deadline is May 10.', "The deadline was May 10, but it's now May 20."],
    ['恒远的报价是58万。', '恒远的报价降到了54万。'],
    ['交货期是45天。', '交货期改为30天。'],
  ],
  unsure: [
    ['I use Vim.', 'I use Emacs.'],
    ['We use Python and PostgreSQL.', 'We switched to MySQL.'],
    ['My budget is 500k.', 'Actually, make that 450k.'],
    ['我同事叫李明。', '我同事叫王芳。'],
  ],
  distinct: [
    ['The standup is at 3:30.', 'The standup is at 3:30 pm.'],
    ['站会是下午3:30。', '站会是15:30。'],
    ['I like Python.', 'I like Java.'],
    ['I live in Germany.', 'I live in Berlin.'],
    ['Their offer is 500k.', 'Our counter-offer is 450k.'],
    ['Our counter-offer is 450k.', 'Our limit is 480k.'],
    ['Our budget is at most 500k.', 'We are hoping for a budget of 450k.'],
    ['对方报价58万。', '我们的底线是50万。'],
    ['Noor is running for the council.', 'Noor has graduated.'],
    ['I like cars with big boots.', "I won't drive a car that isn't quiet."],
    ['I enjoy text-based adventures.', 'I prefer evidence-based medicine.'],
    ['I start work at nine.', 'I finish work at six.'],
    ['I use an Android phone.', 'I bought my mum an iPhone.'],
    ['市场部预算100万。', '研发部预算涨到300万了。'],
    ['I use Java at work.', "I don't like Java."],
  ],
};

for (const [verdict, pairs] of Object.entries(PAIRS)) {
  test.each(pairs)(`"%s", then "%s", is ${verdict}`, (old, incoming) => {
    expect(compareTexts(old, incoming)).toBe(verdict);
  });
}

test.each([
  ['I prefer tabs over spaces.', 'I prefer spaces over tabs.'],
  ['Translate English into Chinese.', 'Translate Chinese into English.'],
  ['Alice reports to Bob.', 'Bob reports to Alice.'],
  ['I am a teacher.', 'I was a teacher.'],
  ['I have a dog.', 'I want a dog.'],
  ['I have a doctor.', 'I am a doctor.'],
  ['My laptop is slow.', 'My database is slow.'],
  ['我的电脑很旧。', '我的系统很旧。'],
  ['I raised the price by 10%.', 'I cut the price by 10%.'],
  ['会议提前一小时。', '会议推迟一小时。'],
  ['I can swim.', 'I should swim.'],
  ['You are a teacher.', 'I am a teacher.'],
  ['The door code is 0123.', 'The door code is 123.'],
  ['I sell insurance.', 'I sell car insurance.'],
  ['I live in Leeds.', "I'm from Leeds."],
  ['Standup is at 9am.', 'Standup is at 9pm.'],
  ['The backup runs at 12:30.', 'The backup runs at 00:30.'],
  ['We use Python 3.1.', 'We use Python 3.10.'],
  ['We use Python.', 'We use Python 3.12.'],
  ['The fee is $500.', 'The fee is €500.'],
  ['Fly to Oslo.', 'Fly from Oslo.'],
  ['The cat chased the dog.', 'The dog chased the cat.'],
  ['I love coffee.', 'I only love coffee.'],
  ['Always use emojis.', 'Never use emojis.'],
  ['I like it.', 'I hate it.'],
  ['I eat beef.', 'I eat steak.'],
  ['I manage engineers.', 'I manage staff.'],
  ['我们用MySQL。', '他们用MySQL。'],
  ['我欠张伟五百块。', '张伟欠我五百块。'],
  ['我喜欢牛奶。', '我喜欢奶牛。'],
  ['我喜欢蜂蜜。', '我喜欢蜜蜂。'],
  ['我的工位在楼上。', '我的工位在楼下。'],
  ['Ich esse kein Fleisch.', 'Ich esse Fleisch.'],
])('"%s" and "%s" are no duplicates, however close their vectors', (a, b) => {
  expect([compareTexts(a, b, 0.99), compareTexts(b, a, 0.99)]).not.toContain('same');
});

test('a change in unknown words is flagged only when the texts are close in meaning', () => {
  const pair = ['I take minutes in Zettlr.', 'I switched over to Anytype.'] as const;
  expect([compareTexts(...pair, 0.92), compareTexts(...pair, 0.6)]).toEqual(['unsure', 'distinct']);
});

test.each([
  ['I work at a bank.', 'I handed in my notice and went freelance.', 'unsure'],
  ['我儿子读初三。', '我儿子上高中了。', 'unsure'],
  ['I live in Denver.', 'We renovated the kitchen in our house.', 'distinct'],
  ['客户的预算是50万。', '我们的预算改成40万了。', 'distinct'],
  ['Our quote is 50k.', 'They gave us a quote of 60k.', 'distinct'],
])('on one topic, "%s", then "%s", is %s', (old, incoming, verdict) => {
  expect(compareTexts(old, incoming, 0.75)).toBe(verdict);
});
