import type { NoteText } from '../../../block/line';
import { inPage as common, memory as memoryStrings, stateNames, chip as t } from '../../../i18n/strings';
import type { MemoryCard } from '../../../protocol/page';
import { formatDate } from '../../../ui/format';
import { chatUrl } from '../../../ui/links';
import type { InTab } from '../context';
import { attempt } from '../feed/feed';
import { removeMemory } from '../feed/receipts';
import { Button } from '../kit/button';
import { Words } from '../kit/words';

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
        <Words class="id" text={note.noteId} />
        <Words class={memory === null ? 'grow said muted' : 'grow said'} text={note.text} />
        {isCited && <Words class="badge cited" text={t.cited} />}
      </div>
      {note.context && (
        <Words class="muted small aside" text={memoryStrings.context({ text: note.context })} />
      )}
      {memory && !memory.text.startsWith(note.text.replace(/…$/, '')) && (
        <Words class="small aside" text={t.changedTo({ text: memory.text })} />
      )}
      {quote && quote !== note.text && (
        <Words class="muted small aside clamped" text={t.quote({ text: quote })} />
      )}
      <div class="row wrap aside">
        {memory === null && <Words class="muted small" text={t.gone} />}
        {memory && <Words class="muted small grow" text={describeSource(memory)} />}
        {memory && (
          <div class="row">
            {url && <Button label={t.openChat} onClick={() => open(url, '_blank', 'noopener')} />}
            {memory.state === 'active' && (
              <Button
                label={t.wrong}
                onClick={() => attempt(() => removeMemory({ session, tab }, memory, 'markWrong'))}
              />
            )}
            <Button
              label={common.forget}
              onClick={() => attempt(() => removeMemory({ session, tab }, memory, 'forgetMemory'))}
            />
          </div>
        )}
      </div>
    </li>
  );
}
