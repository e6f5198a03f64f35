import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { ClaudeExtractor } from '../../../src/engine/claude/extractor';
import { ClaudeGateway } from '../../../src/engine/claude/gateway';
import { REVIEW_GROUPS } from '../../../src/transfer/staging';
import { AnthropicStandIn, GOOD_KEY } from '../../harness/anthropic';
import { runEngine } from '../engine/running';

const realFetch = globalThis.fetch;
const access = vi.hoisted(() => ({ isGranted: true }));
vi.mock('../../../src/protocol/access', () => ({ hasApiAccess: async () => access.isGranted }));

afterEach(() => {
  access.isGranted = true;
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

/** An engine with the extractor on. Whatever it fetches goes to a loopback server. */
async function start() {
  const server = new AnthropicStandIn();
  const http = createServer(server.listener).listen(0, '127.0.0.1');
  await once(http, 'listening');
  vi.stubGlobal('fetch', (url, init) => {
    expect(new URL(url).origin).toBe('https://api.anthropic.com');
    return realFetch(`http://127.0.0.1:${http.address().port}${new URL(url).pathname}`, init);
  });
  const running = await runEngine();
  const { api, accountId, account, engine } = running;
  await engine.preferences.values.delete('claude');
  await api.switchClaude({ accountId, isOn: true });
  expect(await api.testClaudeKey({ key: GOOD_KEY })).toEqual({});
  const idle = () => vi.waitUntil(() => !engine.isBusy, { timeout: 9000, interval: 5 });
  onTestFinished(async () => {
    await api.switchClaude({ accountId, isOn: false });
    await idle();
    http.close().closeAllConnections();
    expect(server.complaints).toEqual([]);
  });

  async function send(text, more = {}) {
    const id = crypto.randomUUID();
    await running.say(text, { id, ...more });
    await api.captureReply({ accountId, turnId: id, text: 'Noted.' });
  }
  const turn = (text, more) => send(text, more).then(idle);
  const status = () => api.claudeStatus({ accountId });
  return { ...running, server, send, turn, idle, status, jobs: () => account.db.jobs.count() };
}

/** The local extractor keeps nothing of a question. */
const QUESTION = 'Given how the kiln only reaches cone 6, which glaze would work?';
const FOUND = { findings: [{ quote: 'the kiln only reaches cone 6' }] };

test('a turn is read once its reply has ended, and what it costs is counted', async () => {
  const { say, api, accountId, server, idle, texts, receipts, status, jobs } = await start();
  server.answer(FOUND);
  await say(QUESTION, { id: 'turn' });
  await idle();
  expect(server.prompts).toEqual([]);
  await api.captureReply({ accountId, turnId: 'turn', text: 'Try a celadon.' });
  await idle();
  expect(server.prompts).toMatchObject([
    { messages: [{ text: QUESTION, assistantAfter: 'Try a celadon.' }] },
  ]);
  expect(await texts()).toEqual(['the kiln only reaches cone 6']);
  expect(receipts).toMatchObject([{ kind: 'saved' }]);
  expect(await status()).toMatchObject({ requests: 1, spent: expect.closeTo(0.0004, 8) });
  expect(await jobs()).toBe(0);
});

test.each([
  ['claude-sonnet-5-6', 0.008],
  ['claude-opus-5-6', 0.016],
])('%s can be chosen, and counts at its own price', async (model, dollars) => {
  const { api, turn, status } = await start();
  await api.configureClaude({ model });
  await turn(QUESTION);
  expect(await status()).toMatchObject({ model, requests: 1, spent: expect.closeTo(dollars, 8) });
});

test('it is off for every other account', async () => {
  const { server } = await start();
  const other = await runEngine();
  await other.say(QUESTION, { id: 'turn' });
  await other.api.captureReply({ accountId: other.accountId, turnId: 'turn', text: 'Noted.' });
  expect(await other.account.db.jobs.count()).toBe(0);
  expect(server.prompts).toEqual([]);
});

test('no secret, ask-first memory or other project is sent, and the key stays in the engine', async () => {
  const { api, accountId, server, turn, status, dump } = await start();
  await api.addMemory({ accountId, text: 'The kiln is electric.' });
  await api.addMemory({ accountId, text: 'The kiln in Oslo is gas.', projectId: 'other' });
  const { id } = await api.addMemory({ accountId, text: 'The kiln loan is overdue.' });
  await api.updateMemories({ accountId, ids: [id], patch: { delivery: 'ask' } });
  await turn(`${QUESTION} My password is Zx81Qp!77z`, { previousReply: `Use ${GOOD_KEY}` });
  expect(server.prompts).toMatchObject([{ memories: [{ id: 'm1', text: 'The kiln is electric.' }] }]);
  expect(JSON.stringify([server.prompts, await status(), await dump()])).not.toMatch(/Zx81Qp|local-test/);
});

test('a reply in which the judge finds a secret is left out, and so is the reply to a secret', async () => {
  const { server, turn } = await start();
  await turn(QUESTION, { previousReply: 'So the shed opens with Birch90.' });
  await turn(`${QUESTION} It opens with Cedar12.`, { previousReply: 'Go on.' });
  expect(server.prompts.map(({ messages }) => Object.keys(messages[0]))).toEqual([
    ['number', 'text', 'assistantAfter'],
    ['number', 'assistantBefore', 'text'],
  ]);
  expect(JSON.stringify(server.prompts)).not.toMatch(/Birch|Cedar/);
});

test("the judge describes Claude's findings", async () => {
  const { server, turn, stored } = await start();
  const quotes = ['Always give metric units', 'need to invoice our client Acme'];
  server.answer({ findings: quotes.map((quote) => ({ quote })) });
  await turn(`${quotes[0]}, since you know how I ${quotes[1]}`);
  expect((await stored()).sort((a, b) => a.text.localeCompare(b.text))).toMatchObject([
    { standing: true, section: 'answer' },
    { label: 'todo', subject: 'Acme' },
  ]);
});

test('Claude can say what words replace, even ones that the local extractor has stored', async () => {
  const { api, accountId, server, turn, texts } = await start();
  await api.addMemory({ accountId, text: 'Our kiln is electric.' });
  const quote = 'the kiln burns propane';
  server.answer({ findings: [{ quote, action: 'replaces', memory: 'm1' }] });
  await turn(`Remember that ${quote}`);
  expect(await texts()).toEqual([expect.stringContaining(quote)]);
  expect(await texts('superseded')).toEqual(['Our kiln is electric.']);
});

test('an accepted proposal waits for review', async () => {
  const { server, turn, stored, texts } = await start();
  server.answer({ findings: [{ quote: 'go with the second', proposal: 'Fire twice, at cone 4' }] });
  await turn('Yes, go with the second', { previousReply: '1. Fire once.\n2. Fire twice, at cone 4.' });
  expect(await texts()).toEqual([]);
  expect(await stored('pending')).toMatchObject([
    { text: 'Fire twice, at cone 4', type: 'decision', review: 'proposal' },
  ]);
});

test.each([
  ['bad-key', { status: 401 }],
  ['no-credit', { status: 402 }],
  ['forbidden', { status: 403 }],
  ['refused', { ...FOUND, stopReason: 'refusal' }],
  ['truncated', { text: '{"findings":[{"mess', stopReason: 'max_tokens' }],
  ['malformed', { text: '{"findings":[{"quote":7}]}' }],
])('on %s the status says so, the turn is dropped and the local result stands', async (fault, script) => {
  const { server, turn, texts, status, jobs } = await start();
  server.answer(script);
  await turn(`Remember that I use Vim.\n\n${QUESTION}`);
  expect(await status()).toMatchObject({ fault });
  expect(await texts()).toEqual([expect.stringContaining('Vim')]);
  expect(await jobs()).toBe(0);
});

test('after a 401 nothing more is sent until the key has been tested', async () => {
  const { api, server, turn } = await start();
  server.answer({ status: 401 });
  await turn(QUESTION);
  await turn(QUESTION);
  expect(server.prompts).toHaveLength(1);
  await api.testClaudeKey({});
  await turn(QUESTION);
  expect(server.prompts).toHaveLength(2);
});

test.each([
  ['rate-limited', { status: 429, retryAfter: 600 }, 600_000],
  ['overloaded', { status: 529 }, 15_000],
  ['offline', { hangUp: true }, 15_000],
])('when %s it waits, at no cost and across a restart, then reads the turn', async (fault, script, wait) => {
  const { server, turn, status, accountId } = await start();
  vi.useFakeTimers({ toFake: ['Date'] });
  const startedAt = Date.now();
  server.answer(script, FOUND);
  await turn(QUESTION);
  const { retryAt } = await status();
  expect(await status()).toMatchObject({ fault, waiting: 1, spent: 0 });
  expect(retryAt).toBeGreaterThanOrEqual(startedAt + wait);

  const early = await runEngine(accountId);
  await vi.waitUntil(() => !early.engine.isBusy, 9000);
  expect(server.prompts).toHaveLength(1);
  vi.setSystemTime(retryAt);
  const late = await runEngine(accountId);
  await vi.waitUntil(() => !late.engine.isBusy, 9000);
  expect(await late.texts()).toEqual(['the kiln only reaches cone 6']);
  expect((await status()).fault).toBeUndefined();
});

test('no request goes that could pass the cap, until the month ends', async () => {
  const { api, server, turn, status } = await start();
  server.usage = { input_tokens: 2000, output_tokens: 3000 };
  await api.configureClaude({ cap: 0.005 });
  for (let count = 0; count < 4; count++) await turn(QUESTION);
  expect(await status()).toMatchObject({ fault: 'over-cap', requests: 2, spent: expect.closeTo(0.0034, 8) });
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 32 * 86_400_000 });
  await turn(QUESTION);
  expect(await status()).toMatchObject({ fault: undefined, requests: 1 });
});

test('a chat that is forgotten while the API answers leaves nothing', async () => {
  const { api, accountId, server, send, idle, dump } = await start();
  let release = () => {};
  server.answer({ ...FOUND, after: new Promise((resolve) => (release = resolve)) });
  await send(QUESTION);
  await vi.waitUntil(() => server.prompts.length === 1, 9000);
  await api.forgetChat({ accountId, chatId: 'chat' });
  release();
  await idle();
  expect(await dump()).not.toContain('kiln');
});

test('once memory is off, a request that waited behind another does not go', async () => {
  const { api, accountId, server, send, idle, dump, status } = await start();
  let release = () => {};
  server.answer({ ...FOUND, after: new Promise((resolve) => (release = resolve)) });
  await send(QUESTION);
  await vi.waitUntil(() => server.prompts.length === 1, 9000);
  const asked = vi.spyOn(ClaudeGateway.prototype, 'ask');
  onTestFinished(() => asked.mockRestore());
  const file = { accountId, fileId: 'file' };
  await api.openImport({ ...file, name: 'chats.json', viaApi: true });
  const items = [{ kind: 'chat', id: 'old', messages: [{ text: 'Which clay is best?', turn: 1 }] }];
  const staging = api.stageImport({ ...file, from: 0, items, tally: {}, last: true });
  await vi.waitUntil(() => asked.mock.calls.length === 1, 9000);
  await api.updateSettings({ consented: false });
  release();
  await staging;
  await idle();
  expect(server.prompts).toHaveLength(1);
  expect(await dump()).not.toContain('kiln');
  expect(await status()).toMatchObject({ fault: undefined, requests: 1, spent: expect.closeTo(0.0004, 8) });
});

test('a bad key or cap is refused, and the good one stays', async () => {
  const { api, status } = await start();
  for (const key of ['my diary', `${GOOD_KEY}x`, 'sk-ant-密钥'.repeat(5)]) {
    expect(await api.testClaudeKey({ key })).toEqual({ fault: 'bad-key' });
  }
  await expect(api.configureClaude({ cap: -1 })).rejects.toThrow('cap');
  await expect(api.configureClaude({ model: 'constructor' })).rejects.toThrow('model');
  expect(await status()).toMatchObject({ keyEnding: 'Ab12', cap: 1 });
});

test('a request that is no longer wanted does not blame the key', async () => {
  const { api, engine, account, accountId } = await start();
  await api.switchClaude({ accountId, isOn: false });
  expect(await new ClaudeExtractor(engine).readImported(account, [], async () => true)).toEqual({
    fault: 'unwanted',
  });
});

test('without the browser’s permission nothing goes, and the switch shows as off', async () => {
  const { api, server, turn, status, jobs } = await start();
  access.isGranted = false;
  await turn(QUESTION);
  expect(await api.testClaudeKey({})).toEqual({ fault: 'no-access' });
  expect(server.prompts).toEqual([]);
  expect(await status()).toMatchObject({ isOn: false });
  expect(await jobs()).toBe(0);
});

/** An import of three requests' worth, read offline, with its one row unticked. */
async function startImport() {
  const running = await start();
  const { api, accountId } = running;
  const file = { accountId, fileId: 'file' };
  const texts = [
    'Remember that I keep bees.',
    QUESTION,
    ...Array.from({ length: 48 }, (_, n) => `Why ${n}?`),
  ];
  const items = [{ kind: 'chat', id: 'old', messages: texts.map((text, n) => ({ text, turn: n + 1 })) }];
  async function read(viaApi) {
    await api.openImport({ ...file, name: 'chats.json', viaApi });
    await api.stageImport({ ...file, from: 0, items, tally: {}, last: true });
  }
  const rows = async () =>
    (await Promise.all(REVIEW_GROUPS.map((group) => api.listStaged({ accountId, group, limit: 9 })))).flat();
  await read(false);
  await api.chooseStaged({ accountId, id: (await rows())[0].id, chosen: false });
  return { ...running, file, read, rows, review: () => api.importStatus({ accountId }) };
}

test.each(['stopApiReading', 'discardImport'])('%s ends an import’s requests', async (method) => {
  const { api, server, file, read, review } = await startImport();
  const offline = await review();
  let release = () => {};
  server.answer({ findings: [], after: new Promise((resolve) => (release = resolve)) });
  const reading = read(true).catch(({ code }) => expect(code).toBe('import-discarded'));
  await vi.waitUntil(() => server.prompts.length === 1, 9000);
  await api[method](file);
  release();
  await reading;
  expect(server.prompts).toHaveLength(1);
  expect(await review()).toMatchObject(method === 'stopApiReading' ? offline : { files: [] });
});

test.each([{ status: 400 }, { status: 429, retryAfter: 600 }])(
  'reading again keeps the ticks, and is offered again only if the API missed some: %j',
  async (failure) => {
    const { server, read, rows, review } = await startImport();
    const before = await rows();
    server.answer(failure);
    await read(true);
    expect((await review()).apiCost).toBeGreaterThan(0);
    vi.setSystemTime(Date.now() + 600_000);
    await read(true);
    expect((await review()).apiCost).toBeUndefined();
    expect(await rows()).toEqual(before);
    expect(before[0]).toMatchObject({ chosen: false, times: 1 });
  },
);

test.each([
  ['spend-limit', { status: 429, code: 'enforced_spend_limit_reached' }],
  ['spend-limit', { status: 429, code: 'contract_spend_limit_reached' }],
  ['spend-limit', { status: 400, message: 'You have reached your specified workspace API usage limits.' }],
  ['no-workspace', { status: 400, message: 'anthropic-workspace-id is required with this key' }],
])('%s is named, and not retried', async (fault, answer) => {
  const { server, turn, status, jobs } = await start();
  server.answer(answer);
  await turn(QUESTION);
  expect(await status()).toMatchObject({ fault, retryAt: undefined });
  expect(await jobs()).toBe(0);
});
