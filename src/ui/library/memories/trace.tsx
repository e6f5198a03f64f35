import type { ComponentChildren } from 'preact';
import { memoriesView as t } from '../../../i18n/strings';
import { isUseOrDrop, MAX_USES } from '../../../memory/history';
import type { Memory, MemoryEvent, Source } from '../../../memory/record';
import { formatDate } from '../../format';
import { Meta } from '../../memory/meta';
import { Said } from '../../memory/said';
import { ChatLink } from '../chat-link';

const LATEST_USES = 10;

function authorOf({ origin, speaker, via = '' }: Source): string {
  if (origin === 'mcp') return t.byAssistant({ via });
  return speaker === 'claude' ? t.byClaude : t.origins[origin];
}

export function Sources({ memory }: { memory: Memory }) {
  return (
    <section class="stack">
      <h2>{t.sources}</h2>
      {memory.sources.toReversed().map((source) => (
        <div key={`${source.key}${source.span}`} class="stack tight">
          <blockquote class="words quote">{source.quote}</blockquote>
          <p class="row muted small">
            {authorOf(source)} · {formatDate(source.at)}
            <ChatLink to={source} />
          </p>
        </div>
      ))}
    </section>
  );
}

export function Linked({
  title,
  memories,
  onOpen,
  children,
}: {
  title: string;
  memories: Memory[];
  onOpen(id: string): void;
  children?: ComponentChildren;
}) {
  if (memories.length === 0) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      {memories.map((memory) => (
        <button key={memory.id} type="button" class="linked" onClick={() => onOpen(memory.id)}>
          <span class="words">
            <Said text={memory.text} context={memory.context} />
          </span>{' '}
          <Meta memory={memory} />
        </button>
      ))}
      {children}
    </section>
  );
}

function Events({ events }: { events: MemoryEvent[] }) {
  return events.toReversed().map((event) => (
    <div key={`${event.kind}${event.at}`} class="event">
      <span class="muted">{formatDate(event.at)}</span>
      <span class="row">
        {event.via ? t.givenTo({ via: event.via }) : t.events[event.kind]} <ChatLink to={event} />
      </span>
      {event.before && <blockquote class="words quote">{event.before}</blockquote>}
    </div>
  ));
}

export function Uses({ memory }: { memory: Memory }) {
  const uses = memory.events.filter(isUseOrDrop);
  const sent = uses.filter(({ kind }) => kind === 'used').length;
  return (
    <section class="stack">
      <h2>{t.uses}</h2>
      <p>
        {uses.length > 0
          ? t.usesCount({ sent, dropped: uses.length - sent, orMore: sent >= MAX_USES })
          : t.neverUsed}
      </p>
      <Events events={uses.slice(-LATEST_USES)} />
    </section>
  );
}

export function History({ memory }: { memory: Memory }) {
  return (
    <section class="stack">
      <h2>{t.history}</h2>
      <Events events={memory.events.filter((event) => !isUseOrDrop(event))} />
      <div class="event">
        <span class="muted">{formatDate(memory.storedAt)}</span>
        <span>{t.stored}</span>
      </div>
    </section>
  );
}
