import 'fake-indexeddb/auto';
import { vi } from 'vitest';
import { assemble } from '../../../src/engine/api';
import { Engine } from '../../../src/engine/engine';

// The browser tests cover the real workers. Here the engine runs as a build without models does.
vi.mock('../../../src/models/host', () => ({
  ModelHost: class {
    status = 'missing';
    async start() {}
  },
}));

/** An engine with consent given, and a new account unless one is named. */
export async function runEngine(accountId = crypto.randomUUID()) {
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
    await drained();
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
    dump: async () => JSON.stringify(await Promise.all(account.db.tables.map((table) => table.toArray()))),
  };
}
