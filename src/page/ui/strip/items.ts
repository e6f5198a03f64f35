import type { Passage } from '../../../chat/passage';
import { isMemory, keyOf, type Note } from '../../../chat/preview';
import { strip as t } from '../../../i18n/strings';
import { describeReason } from '../../../ui/library/trial/reasons';
import { chatUrl } from '../../../ui/links';
import { describeSource } from '../../../ui/past/source';
import type { Offer } from '../../outgoing';
import type { PageSession } from '../../session';

/** One thing in the strip. It will go with the message, unless it is `held` or `offered`. */
export interface Item {
  key: string;
  kind: 'note' | 'notice' | 'held' | 'offered' | 'handoff' | 'protocol';
  text: string;
  /** More words that go with it. They are always on show. */
  asides: string[];
  /** The last of `asides` says whom it is about. */
  saysWhose?: boolean;
  /** Set for a passage of a past chat. */
  excerpt?: { url?: string };
  /** It is ask-first, and has not been added. */
  isLocked?: boolean;
  /** Why it was picked; for the protocol, its full text. */
  detail: string;
  /** Drops it, or adds one that waits. The protocol can only be dropped with all the rest. */
  toggle?(): void;
}

/** It goes only if the user adds it. */
export const isWaiting = ({ kind }: Pick<Item, 'kind'>): boolean => kind === 'held' || kind === 'offered';

const partsOf = (passage: Passage): Pick<Item, 'text' | 'asides' | 'excerpt'> => ({
  text: passage.text,
  asides: [describeSource(passage)],
  excerpt: { url: chatUrl(passage) },
});

export function listItems({ preview, summary, passages = [] }: Offer, session: PageSession): Item[] {
  if (session.choices.droppedAll) return [];

  function itemOf(note: Note, kind: Item['kind']): Item {
    const key = keyOf(note);
    const origin = session.choices.added.includes(key) ? t.added : t.kinds[note.kind];
    const waits = isWaiting({ kind });
    const isLocked = waits && note.isAskFirst;
    const whyItWaits = note.isUnchecked ? t.unchecked : isLocked ? t.askFirst : t.offered;
    const reasons = [waits ? whyItWaits : origin, ...note.reasons.map(describeReason)];
    return {
      key,
      kind,
      isLocked,
      text: kind === 'notice' ? t.notice({ text: note.text }) : note.text,
      asides: note.asides.map((aside) => t.asides[aside.kind]({ text: aside.text })),
      saysWhose: note.asides.at(-1)?.kind === 'about',
      ...(note.passage && partsOf(note.passage)),
      detail: reasons.join(' · '),
      toggle: () => (waits ? session.add(key) : session.drop(key)),
    };
  }

  function offerOf(passage: Passage): Item {
    const key = passage.id;
    return { key, kind: 'offered', ...partsOf(passage), detail: t.offered, toggle: () => session.add(key) };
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
  return [
    ...items,
    ...preview.held.map((note) => itemOf(note, 'held')),
    ...preview.offered.map((note) => itemOf(note, 'offered')),
    ...passages.filter(({ id }) => !items.some(({ key }) => key === id)).map(offerOf),
  ];
}
