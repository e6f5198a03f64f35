import { plainCandidate } from '../../../src/judge/model/describe';
import { createMemory } from '../../../src/memory/candidate';
import { Comparer } from '../../../src/memory/comparer';
import { sourceKey } from '../../../src/memory/keys';
import { accept, reconcile } from '../../../src/memory/reconcile';
import { scriptedVerdict } from '../engine/scripted-judge';

/** A store in a Map, in which every memory is every other's neighbour, the most alike first. Its clock ticks at each operation. */
export class Store {
  memories = new Map();
  tombstones = [];
  private clock = 1_000_000;
  lookup = (id) => this.memories.get(id);
  comparer = new Comparer(scriptedVerdict, (memory) => this.neighbours(memory));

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
    const incoming = createMemory(
      { ...plainCandidate(text, [0, text.length], now), confidence: 0.8, ...statement },
      provenance,
      now,
    );
    const outcome = reconcile(incoming, this.neighbours(incoming), now, this.comparer);
    this.apply(outcome.change);
    return { ...outcome, source: incoming.sources[0] };
  }

  accept(pending) {
    const outcome = accept(pending, this.now, this.comparer);
    this.apply(outcome.change);
    return outcome;
  }

  find(words) {
    return this.all.find(({ text }) => text.includes(words));
  }

  texts(state = 'active') {
    return this.all.filter((memory) => memory.state === state).map(({ text }) => text);
  }

  private neighbours(to) {
    const shared = ({ text }) => [...text].filter((letter) => to.text.includes(letter)).length / text.length;
    return this.all.sort((a, b) => shared(b) - shared(a)).map((memory) => ({ memory }));
  }
}
