import { useEffect, useRef, useState } from 'preact/hooks';
import { stripBlocks } from '../../block/block';
import { inPage as t } from '../../i18n/strings';
import { SPEAKERS, type Speaker } from '../../memory/record';
import { site } from '../../site';
import { Button } from '../../ui/kit/button';
import type { PageSession } from '../session';
import { activeTab } from './context';
import { attempt } from './feed/feed';
import { saveInPlace } from './feed/receipts';

/** Room for the button, so that it stays within the window. */
const BUTTON = { width: 190, height: 64, gap: 6 };

interface Selected {
  text: string;
  /** Unknown for text outside the messages, as in a pasted file. The user then says whose it is. */
  speaker?: Speaker;
  turn?: number;
  /** The button goes below the selection: the site puts its own above. */
  style: string;
}

function readSelection(): Selected | undefined {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return undefined;
  const source =
    site.transcript.sourceOf(selection) ?? (site.transcript.isBesideChat(selection) ? {} : undefined);
  const text = source && stripBlocks(selection.toString()).trim();
  if (!text) return undefined;
  const range = selection.getRangeAt(0);
  const end = [...range.getClientRects()].findLast(({ width }) => width > 0) ?? range.getBoundingClientRect();
  const left = Math.min(Math.max(end.left, end.right - BUTTON.width / 2), innerWidth - BUTTON.width);
  const top = Math.min(end.bottom + BUTTON.gap, innerHeight - BUTTON.height);
  return { ...source, text, style: `left:${left}px;top:${top}px` };
}

/** Offers to remember what the user selects in a message, under its speaker. */
export function SelectionOffer({ session, host }: { session: PageSession; host: Element }) {
  const [selected, setSelected] = useState<Selected>();
  const button = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const mounted = new AbortController();
    const options = { capture: true, passive: true, signal: mounted.signal };
    const offer = ({ isTrusted, target }: Event) => {
      if (!isTrusted || button.current?.matches(':hover')) return;
      const mayOffer = target !== host && activeTab(session) && session.state?.saving;
      setSelected(mayOffer ? readSelection() : undefined);
    };
    const follow = () => setSelected((last) => last && readSelection());
    addEventListener('pointerup', offer, options);
    addEventListener('keyup', offer, options);
    addEventListener('scroll', follow, options);
    // The event can come after the release that ended the selection, and then changes nothing.
    const withdraw = () =>
      setSelected((last) => (last && readSelection()?.text === last.text ? last : undefined));
    document.addEventListener('selectionchange', withdraw, options);
    return () => mounted.abort();
  }, [session, host]);

  const tab = activeTab(session);
  if (!selected || !tab) return null;
  const { style, text, turn } = selected;
  const remember = async (speaker: Speaker) => {
    getSelection()?.removeAllRanges();
    await saveInPlace({ session, tab }, (place) =>
      session.engine.api.remember({ ...place, text, turn, speaker }),
    );
  };
  return (
    <div ref={button} class="card offer" style={style}>
      {(selected.speaker ? [selected.speaker] : SPEAKERS).map((speaker) => (
        <Button key={speaker} look="accent" icon="memory" onClick={() => attempt(() => remember(speaker))}>
          {selected.speaker ? t.remember : t.rememberAs[speaker]}
        </Button>
      ))}
    </div>
  );
}
