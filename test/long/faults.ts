// Sends messages while parts of the browser are killed at random: npm run test:faults -- [SENDS] [SEED]
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { ChatPage } from '../harness/chat-page';
import { Extension } from '../harness/extension';
import { memoriesOf, partsOf, readTable, turnsOf } from '../harness/memories';
import { StandIn } from '../stand-in/server';

const [sends = 1000, seed = 1] = process.argv.slice(2).map(Number);
if (!(Number.isInteger(sends) && sends > 0 && Number.isInteger(seed) && seed > 0)) {
  throw new Error('The count of sends and the seed must be whole numbers above zero.');
}
const SENDS_AN_ACCOUNT = 25;
/** They spell a message's number, since the judge may take digits for a secret. */
const FRUITS = 'apples pears plums figs lemons limes cherries grapes peaches melons'.split(' ');
const CHANCE = { kill: 0.15, closeTab: 0.08, newChat: 0.1, click: 0.3, lookAtPreview: 0.5 };

let state = seed;
/** The Park-Miller generator. */
function random(): number {
  state = (state * 48271) % 2147483647;
  return state / 2147483647;
}
const happens = (chance: number) => random() < chance;

const site = await StandIn.start();
site.set({ streamMs: 0, chatSwitchMs: 50 });
const extension = await Extension.launch(site);
const accounts = ['amber', 'violet'].map((word) => ({
  id: crypto.randomUUID(),
  word,
  texts: [] as string[],
}));
/** How each message was sent, to explain one that goes wrong. */
const plans = new Map<string, string[]>();
const faults = { worker: 0, engine: 0, tab: 0 };

async function openTab(): Promise<ChatPage> {
  site.set({ generation: happens(0.5) ? 'merged' : 'legacy', editorProperty: happens(0.5) });
  const tab = await ChatPage.create(extension.context, site);
  await tab.open();
  return tab;
}

/** Kills the service worker or the engine at some moment of the send that runs beside it. */
async function killSomething(): Promise<void> {
  const [victim, delay] = [happens(0.5) ? 'worker' : 'engine', random() * 300] as const;
  await sleep(delay);
  // The engine may be down already.
  const kill = victim === 'worker' ? extension.stopServiceWorker() : extension.killEngine();
  await kill.then(() => faults[victim]++).catch(() => {});
}

async function send(tab: ChatPage, text: string): Promise<ChatPage> {
  const plan = Object.fromEntries(Object.entries(CHANCE).map(([name, chance]) => [name, happens(chance)]));
  plans.set(
    text,
    Object.keys(plan).filter((name) => plan[name]),
  );
  await tab.page.bringToFront();
  if (plan.newChat) await tab.open();
  const killing = plan.kill && killSomething();
  // The site brings back the draft of a tab that died before it could clear it.
  await tab.composer.press('ControlOrMeta+A');
  await tab.type(text);
  if (plan.lookAtPreview) await sleep(150);
  await tab.submit(plan.click ? 'click' : 'enter');
  // Closed as a user closes it, the moment that the server has the message.
  if (plan.closeTab) await tab.page.close({ runBeforeUnload: true });
  else await tab.waitForReply();
  await killing;
  if (!plan.closeTab) return tab;
  faults.tab++;
  return openTab();
}

async function audit({ id, word, texts }: (typeof accounts)[number]) {
  const isDrained = async () => {
    await extension.api.summary({ accountId: id });
    return (
      (await turnsOf(extension, id)).length >= texts.length &&
      (await readTable(extension, id, 'jobs')).length === 0
    );
  };
  // What never arrives is counted below.
  await expect
    .poll(isDrained, { timeout: 300_000 })
    .toBe(true)
    .catch(() => {});
  const received = site.received
    .filter(({ accountId }) => accountId === id)
    .map(({ prompt }) => partsOf(prompt));
  const [turns, memories] = [await turnsOf(extension, id), await memoriesOf(extension, id)];
  const sources = memories.flatMap((memory) => memory.sources);
  const timesSent = texts.map((text) => received.filter((prompt) => prompt.text === text).length);
  const timesLearnt = texts.map(
    (text) => sources.filter(({ quote }) => quote.includes(text.slice(14, -1))).length,
  );
  for (const [index, text] of texts.entries()) {
    if (timesSent[index] === 1 && timesLearnt[index] === 1) continue;
    console.error(
      `Sent ${timesSent[index]} times, learnt ${timesLearnt[index]}: ${text} (${plans.get(text)})`,
    );
  }
  const foreign = accounts.find((other) => other.word !== word)?.word ?? '';
  return {
    withBlock: received.filter(({ block }) => block).length,
    messagesLost: timesSent.filter((times) => times === 0).length,
    messagesDoubled: timesSent.filter((times) => times > 1).length,
    messagesAltered: received.filter(({ text }) => !texts.includes(text)).length,
    turnsLost: Math.max(texts.length - turns.length, timesLearnt.filter((times) => times === 0).length),
    turnsExtractedTwice: Math.max(
      turns.length - texts.length,
      timesLearnt.filter((times) => times > 1).length,
    ),
    acrossAccounts: [...received.map(({ block }) => block), ...memories.map(({ text }) => text)].filter(
      (text) => text?.includes(foreign),
    ).length,
  };
}

try {
  await extension.api.updateSettings({ consented: true });
  let tabs: ChatPage[] = [];
  for (let number = 0; number < sends; number++) {
    const account = accounts[Math.floor(number / SENDS_AN_ACCOUNT) % accounts.length];
    if (number % SENDS_AN_ACCOUNT === 0) {
      // The old tabs are still open as the account changes under them.
      site.accountId = account.id;
      const old = tabs;
      tabs = [await openTab(), await openTab()];
      for (const { page } of old) await page.close({ runBeforeUnload: true });
      console.error(`${number} of ${sends}`);
    }
    const fruits = [...String(number)].map((digit) => FRUITS[Number(digit)]).join(' and ');
    const text = `Remember that I keep ${fruits} in my ${account.word} basket.`;
    const which = Math.floor(random() * tabs.length);
    account.texts.push(text);
    tabs[which] = await send(tabs[which], text);
  }
  const results = [await audit(accounts[0]), await audit(accounts[1])];
  const totals = Object.entries(results[0]).map(([name, count]) => [name, count + results[1][name]]);
  const { withBlock, ...failures } = Object.fromEntries(totals);
  console.log(JSON.stringify({ sends, seed, faults, withBlock, ...failures }));
  if (Object.values(failures).some((count) => count !== 0)) process.exitCode = 1;
} finally {
  await extension.close();
  await site.close();
}
