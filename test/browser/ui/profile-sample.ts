import type { Section } from '../../../src/memory/record';
import type { Extension } from '../../harness/extension';
import { DAY, type Seed, seedStore } from './store';

type Row = [id: string, en: string, zh: string, more?: Partial<Seed>];

const PROJECT_ID = 'allotment-book';
const PRIVATE = { sensitive: true, delivery: 'ask' } as const;

const ABOUT_ME: Partial<Record<Section, Row[]>> = {
  me: [['name', 'I’m Noor, and I live in Bristol.', '我叫林知夏，住在杭州。']],
  work: [
    ['job', 'I build websites for small firms, freelance.', '我是自由职业者，给小公司做网站。'],
    ['rate', 'My day rate is £600 now.', '我现在一天收 2000 元。', { replaces: ['oldRate'] }],
    ['oldRate', 'My day rate is £550.', '我一天收 1800 元。', { state: 'superseded', successorId: 'rate' }],
    ['fridays', 'I don’t take calls on Fridays.', '我周五不开会。'],
  ],
  tools: [
    ['stack', 'TypeScript everywhere, with pnpm.', '我都用 TypeScript 和 pnpm。'],
    ['laptop', 'I’m on a ThinkPad running Fedora.', '我的电脑装的是 Fedora。'],
  ],
  answer: [
    ['short', 'Give me the code first, then the reasons.', '先给代码，再讲原因。', { delivery: 'pinned' }],
    ['spelling', 'British spelling, always.', '一律用简体中文回答。'],
  ],
  health: [
    ['diet', 'I’m vegetarian, but I eat eggs.', '我吃素，但吃鸡蛋。'],
    ['migraine', 'I get migraines when I skip lunch.', '我不吃午饭就会偏头痛。', PRIVATE],
  ],
  plans: [['trip', 'We’re taking the train to Lisbon in May.', '我们五月坐火车去大理。']],
};

const CARDS: [en: string, zh: string, Row[], Partial<Seed>?][] = [
  [
    'Bloom Dental',
    '青禾口腔',
    [
      ['bloomStack', 'Their site is Astro, hosted on Netlify.', '他们的网站用 Astro 做的。'],
      ['bloomContact', 'Hannah signs off on all the copy.', '文案都要周敏确认。'],
      ['bloomLaunch', 'The booking page must be live by Easter.', '预约页面清明前要上线。'],
    ],
  ],
  [
    'Harbour Books',
    '远山书店',
    [
      ['harbourStack', 'The shop runs on Shopify.', '网店开在有赞上。', { conflicts: ['harbourOld'] }],
      ['harbourBudget', 'They can’t go above £4,000.', '他们的预算最多三万。'],
      ['harbourOld', 'They sell through WooCommerce.', '他们用微店卖书。', { conflicts: ['harbourStack'] }],
    ],
  ],
  [
    'Mia',
    '朵朵',
    [
      ['miaAge', 'My daughter Mia is seven.', '我女儿朵朵七岁。'],
      ['miaLikes', 'She’ll read anything about octopuses.', '她最爱看讲章鱼的书。'],
    ],
    { section: 'family' },
  ],
  [
    'Kestrel Legal',
    '正和律所',
    [
      ['kestrelFee', 'I quoted them £9,500, and would take £8,000.', '我报价八万，底价六万五。'],
      ['kestrelSecret', 'The rebrand isn’t public yet.', '他们改名的事还没公开。'],
    ],
    { delivery: 'ask', beforeLock: 'relevant', card: { askFirst: true } },
  ],
  [
    '',
    '',
    [
      ['bookLength', 'Twelve chapters, one for each month.', '一共十二章，每月一章。'],
      ['bookReader', 'It’s for people who have never grown anything.', '写给从没种过菜的人。'],
    ],
    { projectId: PROJECT_ID },
  ],
  ['bloom', '青禾', [['bloomInvoice', 'Invoices go to their practice manager.', '发票寄给他们的行政。']]],
];

/** One person's profile, with a card of each kind. Gives the texts by their memories' ids. */
export async function seedProfile(extension: Extension, accountId: string, language: 'en' | 'zh' = 'en') {
  const pick = (en: string, zh: string) => (language === 'en' ? en : zh);
  const seedsOf = (rows: Row[], days: number, shared: Partial<Seed>): Seed[] =>
    rows.map(([id, en, zh, more], row) => ({
      id,
      text: pick(en, zh),
      type: 'context',
      saidAt: Date.now() - (days + row) * DAY,
      ...shared,
      ...more,
    }));
  const seeds = [
    ...Object.entries(ABOUT_ME).flatMap(([section, rows]) =>
      seedsOf(rows, 1, { section: section as Section }),
    ),
    ...CARDS.flatMap(([en, zh, rows, shared], days) =>
      seedsOf(rows, days + 1, { section: 'work', subject: pick(en, zh) || undefined, ...shared }),
    ),
  ];
  await seedStore(extension, accountId, seeds);
  await extension.api.noteNames({
    accountId,
    projectId: PROJECT_ID,
    project: pick('The allotment book', '阳台种菜书稿'),
  });
  return Object.fromEntries(seeds.map(({ id, text }) => [id, text]));
}
