import type { Note } from '../../../chat/preview';
import { describeReason } from '../../../ui/library/trial/reasons';
import type { PageSession } from '../../session';
import { t } from './strings';

/** One thing in the strip. All but the `held` will go with the message. */
export interface Item {
  key: string;
  kind: 'note' | 'held' | 'handoff' | 'protocol';
  text: string;
  /** Why it was picked; for a summary or the protocol, its full text. */
  detail: string;
  /** Drops it, or adds a held one. The protocol can only be dropped with all the rest. */
  toggle?(): void;
}

export function listItems(session: PageSession): Item[] {
  const { preview, choices } = session;
  if (choices.droppedAll || !session.state?.sending) return [];

  function itemOf(note: Note, kind: 'note' | 'held'): Item {
    const key = note.memoryId ?? note.noteId;
    const origin = choices.added.includes(key) ? t.added : t.kinds[note.kind];
    const reasons = [kind === 'held' ? t.askFirst : origin, ...note.reasons.map(describeReason)];
    const toggle = () => (kind === 'held' ? session.add(key) : session.drop(key));
    return { key, kind, text: note.text, detail: reasons.filter(Boolean).join(' · '), toggle };
  }

  const items: Item[] = [];
  if (choices.handoff) {
    const toggle = () => session.setHandoff(undefined);
    items.push({ key: 'handoff', kind: 'handoff', text: t.handoff, detail: choices.handoff, toggle });
  }
  if (!preview) return items;
  items.push(...preview.notes.map((note) => itemOf(note, 'note')));
  if (preview.hasProtocol) {
    items.push({
      key: 'protocol',
      kind: 'protocol',
      text: t.protocol,
      detail: preview.preamble.at(-1) ?? '',
    });
  }
  return [...items, ...preview.held.map((note) => itemOf(note, 'held'))];
}
