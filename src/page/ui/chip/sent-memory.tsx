import type { NoteText } from '../../../block/line';
import { inPage as common, memory as memoryStrings, stateNames, chip as t } from '../../../i18n/strings';
import type { MemoryCard } from '../../../protocol/page';
import { formatDate } from '../../../ui/format';
import { Button } from '../../../ui/kit/button';
import { PrivateText } from '../../../ui/kit/private-text';
import { chatUrl } from '../../../ui/links';
import type { InTab } from '../context';
import { attempt } from '../feed/feed';
import { removeMemory } from '../feed/receipts';

interface Props extends InTab {
  note: NoteText;
  /** Null when it is gone; undefined until the engine answers. */
  memory: MemoryCard | null | undefined;
  isCited: boolean;
}

function describeSource({ source, state }: MemoryCard): string {
  const origin = source?.origin;
  const parts = [
    origin === 'manual' || origin === 'import' ? t.origins[origin] : source && t.speakers[source.speaker],
    source && formatDate(source.at),
    source?.turn && t.turn({ turn: source.turn }),
    state !== 'active' && stateNames[state],
  ];
  return parts.filter(Boolean).join(' · ');
}

/** One note of a block, with where it came from and what has become of it. */
export function SentMemory({ session, tab, note, memory, isCited }: Props) {
  const quote = memory?.source?.quote;
  const url = memory?.source && chatUrl(memory.source);

  return (
    <li class="sent">
      <div class="row top">
        <PrivateText class="id" text={note.noteId} />
        <PrivateText class={memory === null ? 'grow said muted' : 'grow said'} text={note.text} />
        {isCited && <PrivateText class="badge cited" text={t.cited} />}
      </div>
      {note.context && (
        <PrivateText class="muted small aside" text={memoryStrings.context({ text: note.context })} />
      )}
      {memory && !memory.text.startsWith(note.text.replace(/…$/, '')) && (
        <PrivateText class="small aside" text={t.changedTo({ text: memory.text })} />
      )}
      {quote && quote !== note.text && (
        <PrivateText class="muted small aside clamped" text={t.quote({ text: quote })} />
      )}
      <div class="row wrap aside">
        {memory === null && <PrivateText class="muted small" text={t.gone} />}
        {memory && <PrivateText class="muted small grow" text={describeSource(memory)} />}
        {memory && (
          <div class="row">
            {url && <Button onClick={() => open(url, '_blank', 'noopener')}>{t.openChat}</Button>}
            {memory.state === 'active' && (
              <Button onClick={() => attempt(() => removeMemory({ session, tab }, memory, 'markWrong'))}>
                {t.wrong}
              </Button>
            )}
            <Button onClick={() => attempt(() => removeMemory({ session, tab }, memory, 'forgetMemory'))}>
              {common.forget}
            </Button>
          </div>
        )}
      </div>
    </li>
  );
}
