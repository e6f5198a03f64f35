import { textKey } from '../memory/keys';
import type { Source, Tombstone } from '../memory/record';
import { overlapsSource } from '../memory/sources';

/** An account's tombstones, by the messages and texts that they cover. */
export class Tombstones {
  private readonly byId = new Map<string, Tombstone>();
  private readonly idsByKey = new Map<string, Set<string>>();

  /** An undefined tombstone is lifted. */
  set(id: string, tombstone: Tombstone | undefined): void {
    if (!tombstone) {
      this.byId.delete(id);
      return;
    }
    this.byId.set(id, tombstone);
    for (const key of [...tombstone.sources.map((source) => source.key), ...(tombstone.texts ?? [])])
      this.idsByKey.set(key, (this.idsByKey.get(key) ?? new Set()).add(id));
  }

  get(id: string): Tombstone | undefined {
    return this.byId.get(id);
  }

  ids(): Iterable<string> {
    return this.byId.keys();
  }

  ofMessage(key: string): Tombstone[] {
    return [...(this.idsByKey.get(key) ?? [])].flatMap((id) => this.byId.get(id) ?? []);
  }

  /** Those of these very words of this very message. */
  covering(place: Pick<Source, 'key' | 'span'>): Tombstone[] {
    return this.ofMessage(place.key).filter(({ sources }) =>
      sources.some((covered) => overlapsSource(covered, place)),
    );
  }

  /** Those of memories that had this text, wherever it was said. */
  ofText(text: string): Tombstone[] {
    return this.byId.size > 0 ? this.ofMessage(textKey(text)) : [];
  }
}
