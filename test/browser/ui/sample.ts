import type { TurnRecord } from '../../../src/chat/turn';
import type { Extension } from '../../harness/extension';
import { DAY, type Seed, seedStore, writeRows } from './store';

const TEXTS = {
  database: [
    'We’re moving Acme’s billing service to PostgreSQL.',
    '我们决定把华辰的计费服务迁到 PostgreSQL。',
  ],
  databaseQuote: [
    'After the outage review, we’re moving Acme’s billing service to PostgreSQL.',
    '复盘完这次故障，我们决定把华辰的计费服务迁到 PostgreSQL。',
  ],
  oldDatabase: ['Acme’s billing service runs on MySQL.', '华辰的计费服务用的是 MySQL。'],
  python: ['I use Python, so no JavaScript examples.', '我用 Python，不要给我 JavaScript 示例。'],
  budget: ['I hope to keep the Northwind budget near 450k.', '北风项目的预算，我希望控制在 45 万左右。'],
  allergy: ['I’m allergic to peanuts.', '我对花生过敏。'],
  manager: ['Priya is my manager, and she reads on her phone.', '王敏是我的主管，她习惯在手机上看文档。'],
  car: ['I don’t own a car.', '我没有车。'],
  standup: ['Our stand-up is at 9:30.', '我们的站会在九点半。'],
  oldStandup: ['The team meets every morning at ten.', '团队每天早上十点开会。'],
  spelling: ['I write in British English.', '我写文档用简体中文。'],
  report: ['The Acme migration plan is due before the audit.', '华辰的迁移方案要在审计前交。'],
  migraine: ['I get migraines when I skip lunch.', '我不吃午饭就会偏头痛。'],
  rust: ['I’ve been looking at Rust lately.', '我最近在看 Rust。'],
  flat: ['I’m looking for a flat in Leeds.', '我在杭州找房子。'],
  acme: ['Acme', '华辰'],
  northwind: ['Northwind', '北风'],
};

/** A small store with something for every view. A memory's id is its name in `TEXTS`. */
export async function seedSample(extension: Extension, accountId: string, language: 'en' | 'zh' = 'en') {
  const entries = Object.entries(TEXTS).map(([name, [en, zh]]) => [name, language === 'en' ? en : zh]);
  const text = Object.fromEntries(entries) as Record<keyof typeof TEXTS, string>;
  const ago = (days: number) => Date.now() - days * DAY;
  const seed = (id: keyof typeof TEXTS, days: number, rest: Partial<Seed> = {}): Seed => ({
    id,
    text: text[id],
    saidAt: ago(days),
    ...rest,
  });
  const events = (kind: 'used' | 'dropped', count: number) =>
    Array.from({ length: count }, (_, index) => ({
      kind,
      at: ago(count - index),
      chatId: 'chat-2',
      turn: index + 1,
    }));

  const seeds = [
    seed('database', 3, {
      type: 'decision',
      subject: text.acme,
      quote: text.databaseQuote,
      turn: 4,
      replaces: ['oldDatabase'],
      events: events('used', 2),
    }),
    seed('python', 4, { delivery: 'pinned' }),
    seed('budget', 6, { type: 'context', stance: 'wish', subject: text.northwind, projectId: 'project-1' }),
    seed('allergy', 9, { lasting: true }),
    seed('manager', 12, { type: 'entity', events: events('dropped', 1) }),
    seed('car', 15, { events: events('dropped', 4) }),
    seed('standup', 18, { type: 'context', conflicts: ['oldStandup'] }),
    seed('report', 21, { type: 'context', label: 'todo', subject: text.acme }),
    seed('spelling', 25, { events: events('dropped', 2) }),
    seed('oldStandup', 40, { type: 'context', conflicts: ['standup'] }),
    seed('oldDatabase', 50, {
      type: 'context',
      subject: text.acme,
      state: 'superseded',
      successorId: 'database',
    }),
    seed('migraine', 1, {
      type: 'context',
      state: 'pending',
      review: 'sensitive',
      sensitive: true,
      delivery: 'ask',
    }),
    seed('rust', 2, { state: 'pending', review: 'unsure', confidence: 0.6 }),
    seed('flat', 30, { type: 'context', state: 'withdrawn' }),
  ];
  const sentWith = [
    [1, ['allergy', 'car']],
    [1, ['manager']],
    [2, ['database']],
    [3, []],
    [4, ['report']],
    [1, ['spelling']],
    [8, ['database']],
    [24, ['budget']],
  ] as const;
  const turns = sentWith.map(
    ([turn, ids], index): TurnRecord => ({
      id: `turn-${index}`,
      chatId: `chat-${index}`,
      turn,
      at: ago(sentWith.length - index),
      sent: ids.map((memoryId, note) => ({ noteId: `m${note + 1}`, kind: 'memory', memoryId })),
      sentProtocol: false,
      blockTokens: ids.length * 80,
      dropped: [],
      sourceKey: `key-${index}`,
      tokens: 300,
    }),
  );
  await seedStore(extension, accountId, seeds, turns);
  await writeRows(extension, accountId, 'examples', [
    { memoryId: 'spelling', at: ago(5), text: text.rust, corrected: text.spelling },
  ]);
  return text;
}
