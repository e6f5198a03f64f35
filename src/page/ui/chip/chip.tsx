import { useEffect, useState } from 'preact/hooks';
import { writeBlock } from '../../../block/block';
import { isExcerptLine, isNoticeLine, type NoteText, readNote } from '../../../block/line';
import { WORDING } from '../../../block/wording';
import { chip as t } from '../../../i18n/strings';
import { Button } from '../../../ui/kit/button';
import { Icon } from '../../../ui/kit/icon';
import { PrivateText } from '../../../ui/kit/private-text';
import { useAnswer } from '../../../ui/kit/use-answer';
import type { InTab } from '../context';
import { SentMemory } from './sent-memory';

interface Props extends InTab {
  /** The lines of the block. */
  lines: string[];
  /** The ids that later replies name. */
  cited: string[];
}

const opensSummary = (line: string) =>
  Object.values(WORDING).some(({ handoffOpening }) => line === handoffOpening);

function labelOf(count: number, excerpts: number, hasSummary: boolean): string {
  if (count + excerpts === 0) return hasSummary ? t.sentWithSummary : t.sentWithNotes;
  const andExcerpts = excerpts > 0 ? t.andExcerpts({ count: excerpts }) : '';
  const label = count > 0 ? t.sentWith({ count }) + andExcerpts : t.sentWithExcerpts({ count: excerpts });
  return label + (hasSummary ? t.andSummary : '');
}

/** The engine is asked only now, at the user's click, and again whenever the store changes. */
function Details({ session, tab, lines, cited, notes }: Props & { notes: NoteText[] }) {
  const [revision, setRevision] = useState(0);
  const [showsBlock, setShowsBlock] = useState(
    notes.length === 0 ||
      lines.some((line) => opensSummary(line) || isNoticeLine(line) || isExcerptLine(line)),
  );
  useEffect(
    () => session.engine.onEvent(({ kind }) => kind === 'memories' && setRevision((last) => last + 1)),
    [session],
  );
  const { value: memories, error } = useAnswer(
    () => session.engine.api.explainNotes({ ...tab, notes }),
    [revision],
  );
  return (
    <div class="card details">
      <ul>
        {notes.map((note, index) => (
          <SentMemory
            key={note.noteId}
            session={session}
            tab={tab}
            note={note}
            memory={memories?.[index]}
            isCited={cited.includes(note.noteId)}
          />
        ))}
      </ul>
      {error && <PrivateText class="warning small" text={error} />}
      {showsBlock && <PrivateText class="muted small exact" text={writeBlock(lines)} />}
      <Button onClick={() => setShowsBlock(!showsBlock)}>{showsBlock ? t.hideBlock : t.showBlock}</Button>
    </div>
  );
}

export function Chip(props: Props) {
  const [isOpen, setOpen] = useState(false);
  const notes = props.lines
    .filter((line) => !isNoticeLine(line) && !isExcerptLine(line))
    .flatMap((line) => readNote(line) ?? []);
  const citedCount = notes.filter(({ noteId }) => props.cited.includes(noteId)).length;
  const label = labelOf(
    notes.length,
    props.lines.filter(isExcerptLine).length,
    props.lines.some(opensSummary),
  );
  const citations = citedCount > 0 ? ` · ${t.citedCount({ count: citedCount })}` : '';
  return (
    <div class="chip">
      <button
        type="button"
        class="button chip-toggle"
        aria-label={label + citations}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name="memory" />
        <PrivateText text={label + citations} />
        <Icon name="chevron" />
      </button>
      {isOpen && <Details {...props} notes={notes} />}
    </div>
  );
}
