import 'fake-indexeddb/auto';
import { vi } from 'vitest';
import { assemble } from '../../../src/engine/api';
import { Engine } from '../../../src/engine/engine';

// The browser tests cover the real workers. Here there are no vectors, and the judge is scripted.
vi.mock('../../../src/models/host', () => ({
  ModelHost: class {
    status = 'missing';
    background = { tag: () => Promise.reject(new Error('This build has no models.')) };
    async start() {}
  },
}));

// The scorer's weights are fitted too. Here every match by keyword goes.
vi.mock('../../../src/judge/model/scorer', async (original) => ({
  ...(await original()),
  weigh: ({ keyword }) => (keyword > 0 ? 2 : -5),
}));

const build = vi.hoisted(() => ({ hasJudge: true }));
vi.mock('../../../src/engine/judge', async (original) => {
  const real = await original();
  const { scriptedJudge } = await import('./scripted-judge');
  return { ...real, judgeOn: (host) => (build.hasJudge ? scriptedJudge() : real.judgeOn(host)) };
});

/** Rows as a search of the disk would find them, their bytes included. */
export const onDisk = (rows) =>
  JSON.stringify(rows, (_, value) => (value instanceof ArrayBuffer ? Buffer.from(value).toString() : value));

/** An engine with consent given, and a new account unless one is named. */
export async function runEngine(accountId = crypto.randomUUID(), { hasJudge = true } = {}) {
  build.hasJudge = hasJudge;
  const receipts = [];
  const engine = await Engine.open(
    (event) => event.kind === 'receipt' && receipts.push(...event.receipt.items),
  );
  const api = assemble(engine).own;
  await api.updateSettings({ consented: true, saving: true, sending: true });
  await api.enter({ accountId });
  const account = await engine.loadedAccount(accountId);
  const turns = new Map();

  const draftOf = (text, { chatId, ...more } = {}) => {
    const turn = (turns.get(chatId) ?? 0) + 1;
    return { accountId, chatId, text, turn, added: [], dropped: [], depth: 'fused', ...more };
  };
  const drained = () =>
    vi.waitUntil(async () => (await account.db.jobs.where({ stage: 'local' }).count()) === 0, 9000);

  /** Previews and sends a message, as a tab does, and waits until it has been learnt from. */
  async function say(text, more = {}) {
    const draft = draftOf(text, { chatId: 'chat', ...more });
    const preview = await api.preview(draft);
    turns.set(draft.chatId, draft.turn);
    const sent = { sent: preview.notes, sentProtocol: false, blockTokens: 0, pasted: [] };
    await api.captureTurn({ id: crypto.randomUUID(), at: Date.now(), ...sent, ...draft });
    await (hasJudge ? drained() : vi.waitUntil(() => !engine.isBusy, 9000));
    return preview;
  }

  const stored = async (state = 'active') =>
    (await account.db.memories.orderBy('saidAt').toArray()).filter((memory) => memory.state === state);
  return {
    engine,
    api,
    account,
    accountId,
    receipts,
    say,
    drained,
    stored,
    ask: async (text, more) => (await api.preview(draftOf(text, more))).notes.map((note) => note.text),
    texts: async (state) => (await stored(state)).map(({ text }) => text),
    dump: async () => onDisk(await Promise.all(account.db.tables.map((table) => table.toArray()))),
  };
}
