import { describe } from '../../../src/extract/describe';
import { createMemory, sourceKey } from '../../../src/memory/candidate';
import { accept, reconcile } from '../../../src/memory/reconcile';

/** A store in a Map, in which every memory is every other's neighbour. Its clock ticks at each operation. */
export class Store {
  memories = new Map();
  tombstones = [];
  private clock = 1_000_000;
  lookup = (id) => this.memories.get(id);

  get now() {
    return ++this.clock;
  }

  get all() {
    return [...this.memories.values()];
  }

  apply({ put, remove, tombstones }) {
    for (const memory of put) this.memories.set(memory.id, memory);
    for (const id of remove) this.memories.delete(id);
    this.tombstones.push(...tombstones);
  }

  say(
    text,
    { at = undefined, chatId = undefined, projectId = undefined, origin = 'chat', ...statement } = {},
  ) {
    const now = this.now;
    const chat = chatId ?? `chat-${now}`;
    const provenance = {
      key: sourceKey(chat, text),
      at: at ?? now,
      origin,
      speaker: 'user',
      chatId: chat,
      projectId,
    };
    const incoming = createMemory({ ...describe(text, now), confidence: 0.8, ...statement }, provenance, now);
    const outcome = reconcile(incoming, this.neighbours(), now, statement.relation);
    this.apply(outcome.change);
    return { ...outcome, source: incoming.sources[0] };
  }

  accept(pending) {
    const outcome = accept(pending, this.neighbours(), this.now);
    this.apply(outcome.change);
    return outcome;
  }

  find(words) {
    return this.all.find(({ text }) => text.includes(words));
  }

  texts(state = 'active') {
    return this.all.filter((memory) => memory.state === state).map(({ text }) => text);
  }

  private neighbours() {
    return this.all.map((memory) => ({ memory }));
  }
}
