// npm run bench:chats -- [chats]. Each chat has about 40 passages.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Said } from '../../src/chat/passage';
import type { ChatsRow } from '../eval/chats';
import { readRows } from '../eval/rows';
import { Extension } from '../harness/extension';
import { StandIn } from '../stand-in/server';
import { bundle, sourcePath } from './bundle';
import { median, p95 } from './measure';
import { extensionProcess } from './measures/memory';

const CHATS = Number(process.argv[2] ?? 5000);
/** So many different chats are made, and copied. The index shares nothing between chats, so a copy costs the same. */
const DISTINCT = 50;
const TURNS = 8;
const FRESH_CHATS = 25;
const SETTLE_MS = 5000;
/** Long enough for the browser's own collection of an idle heap. None is forced. */
const IDLE_MS = 35_000;

const rows = ['en', 'zh'].flatMap((lang) =>
  readRows<ChatsRow>(sourcePath(`../eval/cases/chats/chats-held-out-${lang}.jsonl`)),
);
const asks = rows.flatMap((row) => row.asks.map(({ say }) => say));

/** Each reply joins several on different topics, so a chat has more distinct words than a real one. */
function chatOf(number: number): Said[] {
  const turns = rows[number % rows.length].chats.flatMap((chat) => chat.turns);
  const pick = (at: number) => turns[(number * 7 + at) % turns.length];
  const length = number % rows.length === 0 ? 5 : 4;
  return Array.from({ length: TURNS }, (_, turn): Said[] => [
    { turn: turn + 1, speaker: 'user', text: `${pick(turn).say} ${number}` },
    {
      turn: turn + 1,
      speaker: 'claude',
      text: Array.from({ length }, (_, at) => pick(turn * length + at).reply).join('\n'),
    },
  ]).flat();
}

async function timed(task: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

const site = await StandIn.start();
const extension = await Extension.launch(site);
const { api } = extension;
const accountId = site.accountId as string;
const megabytes = async () => (await extensionProcess({ extension })).megabytes;

try {
  await api.updateSettings({ consented: true, keepChats: true });
  const chats = Array.from({ length: DISTINCT }, (_, number) => chatOf(number));
  const seeding = JSON.stringify([accountId, chats, CHATS / DISTINCT]);
  await (await extension.ownPage()).evaluate(
    `${await bundle('in-browser/past-chats.ts', 'past')}; past.seed(...${seeding})`,
  );
  // So that what the seeding took is not there to be reused.
  await extension.restart();
  await api.enter({ accountId });
  await api.tryPrompt({ accountId, text: asks[0] });
  console.log(await api.pastChatsStatus({ accountId }));

  await sleep(SETTLE_MS);
  const before = await megabytes();
  const search = (query: string) => timed(() => api.searchChats({ accountId, query, limit: 20 }));
  console.log(`The first search, which loads the index: ${(await search(asks[0])).toFixed(0)} ms`);
  console.log(`Memory added by the load: ${((await megabytes()) - before).toFixed(0)} MB`);
  const times: Record<string, number[]> = { search: [], offer: [], 'an empty call': [] };
  for (const text of asks) {
    times.search.push(await search(text));
    times.offer.push(await timed(() => api.offerPassages({ accountId, text })));
    times['an empty call'].push(await timed(() => api.overview()));
  }
  for (const [name, all] of Object.entries(times))
    console.log(
      `${name}: median ${median(all).toFixed(0)} ms, p95 ${p95(all).toFixed(0)} ms, of ${all.length}`,
    );
  console.log(`Memory added after the searches: ${((await megabytes()) - before).toFixed(0)} MB`);
  await sleep(IDLE_MS);
  console.log(`Memory added after an idle spell: ${((await megabytes()) - before).toFixed(0)} MB`);

  const keeping: number[] = [];
  for (const [number, messages] of chats.slice(0, FRESH_CHATS).entries()) {
    // A draft holds the idle work back.
    await api.preview({ accountId, text: '', turn: 1, added: [], dropped: [], depth: 'keywords' });
    keeping.push(await timed(() => api.keepChat({ accountId, chatId: `fresh-${number}`, messages })));
  }
  console.log(`Keeping a chat: median ${median(keeping).toFixed(0)} ms`);
  const untilWaiting = async (count: number) => {
    while ((await api.pastChatsStatus({ accountId })).waiting > count) await sleep(250);
  };
  await untilWaiting(FRESH_CHATS - 1);
  console.log(
    `Checking and embedding a chat: ${((await timed(() => untilWaiting(FRESH_CHATS - 3))) / 2000).toFixed(1)} s`,
  );
} finally {
  await extension.close();
  await site.close();
}
