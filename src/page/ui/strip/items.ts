import { isMemory, type Note } from '../../../chat/preview';
import { describeReason } from '../../../ui/library/trial/reasons';
import type { Offer } from '../../outgoing';
import type { PageSession } from '../../session';
import { t } from './strings';

/** One thing in the strip. All but the `held` will go with the message. */
export interface Item {
  key: string;
  kind: 'note' | 'notice' | 'held' | 'handoff' | 'protocol';
  text: string;
  /** More words that go with it. They are always on show. */
  asides: string[];
  /** Why it was picked; for the protocol, its full text. */
  detail: string;
  /** Drops it, or adds a held one. The protocol can only be dropped with all the rest. */
  toggle?(): void;
}

export function listItems({ preview, summary }: Offer, session: PageSession): Item[] {
  if (session.choices.droppedAll) return [];

  function itemOf(note: Note, kind: 'note' | 'notice' | 'held'): Item {
    const key = note.memoryId ?? note.noteId;
    const origin = session.choices.added.includes(key) ? t.added : t.kinds[note.kind];
    const reasons = [kind === 'held' ? t.askFirst : origin, ...note.reasons.map(describeReason)];
    return {
      key,
      kind,
      text: kind === 'notice' ? t.notice(note.text) : note.text,
      asides: note.asides.map((aside) => t.asides[aside.kind](aside.text)),
      detail: reasons.filter(Boolean).join(' · '),
      toggle: () => (kind === 'held' ? session.add(key) : session.drop(key)),
    };
  }

  const items: Item[] = [];
  if (summary) {
    const toggle = () => session.handoff.set(undefined);
    items.push({ key: 'handoff', kind: 'handoff', text: t.handoff, asides: [summary], detail: '', toggle });
  }
  if (!preview) return items;
  items.push(...preview.notes.map((note) => itemOf(note, isMemory(note) ? 'note' : 'notice')));
  if (preview.hasProtocol) {
    const detail = preview.preamble.at(-1) ?? '';
    items.push({ key: 'protocol', kind: 'protocol', text: t.protocol, asides: [], detail });
  }
  return [...items, ...preview.held.map((note) => itemOf(note, 'held'))];
}
