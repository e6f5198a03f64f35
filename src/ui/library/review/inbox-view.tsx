import { useState } from 'preact/hooks';
import { memory as memoryStrings, review as t } from '../../../i18n/strings';
import type { Exchange, Memory } from '../../../memory/record';
import { engine } from '../../engine';
import { Button } from '../../kit/button';
import { Empty } from '../../kit/empty';
import { Unanswered } from '../../kit/loading';
import { ShowMore, usePaging } from '../../kit/show-more';
import { TextForm } from '../../kit/text-form';
import { useLive } from '../../live';
import { change, editText, remove } from '../../memory/actions';
import { Meta } from '../../memory/meta';
import { RowButtons, textIdOf } from '../../memory/row-buttons';
import { Said } from '../../memory/said';
import { ChatLink } from '../chat-link';
import './review.css';

const PENDING = { state: 'pending' } as const;

/** What was said around a memory, with its own words marked. */
function Around({ exchange: { reply, before, after }, quote }: { exchange: Exchange; quote: string }) {
  return (
    <dl class="exchange">
      {reply && (
        <>
          <dt>{t.claudeSaid}</dt>
          <dd>{reply}</dd>
        </>
      )}
      <dt>{t.youSaid}</dt>
      <dd>
        {before}
        <mark>{quote}</mark>
        {after}
      </dd>
    </dl>
  );
}

function Waiting({ accountId, memory }: { accountId: string; memory: Memory }) {
  const [editing, setEditing] = useState(false);
  const ids = [memory.id];
  const source = memory.sources.at(-1);
  return (
    <li class="waiting-memory card stack">
      <p class="reason">{t.reasons[memory.review ?? 'unsure']}</p>
      {editing ? (
        <TextForm
          multiline
          label={memoryStrings.text}
          initial={memory.text}
          onSave={(text) => editText(accountId, memory.id, text)}
          onClose={() => setEditing(false)}
        />
      ) : (
        <p id={textIdOf(memory)} class="words">
          <Said text={memory.text} context={memory.context} />
        </p>
      )}
      {memory.exchange && (
        <Around
          exchange={memory.exchange}
          quote={memory.events.find(({ before }) => before)?.before ?? memory.text}
        />
      )}
      {source && !memory.exchange && !memory.text.includes(source.quote) && (
        <blockquote class="words quote">{source.quote}</blockquote>
      )}
      <div class="row">
        <Meta memory={memory} />
        {source && <ChatLink to={source} />}
        <RowButtons
          accountId={accountId}
          memory={memory}
          onEdit={() => setEditing(true)}
          onDelete={() => remove(accountId, { ids })}
        />
        <Button
          small
          look="primary"
          icon="check"
          onClick={() => change(accountId, { ids }, { state: 'active' }, t.kept)}
        >
          {t.keep}
        </Button>
      </div>
    </li>
  );
}

export function InboxView({ accountId }: { accountId: string }) {
  const paging = usePaging();
  const { limit } = paging;
  const { value: page, error } = useLive(
    () => engine.listMemories({ accountId, filter: PENDING, offset: 0, limit }),
    [limit],
  );

  if (!page) return <Unanswered error={error} />;
  if (page.total === 0) return <Empty icon="inbox" title={t.emptyInbox} hint={t.emptyInboxHint} />;
  return (
    <>
      <div class="row">
        <p class="grow muted">{t.waiting({ count: page.total })}</p>
        <Button small look="danger" onClick={() => remove(accountId, { filter: PENDING }, t.discarded)}>
          {t.discardAll}
        </Button>
      </div>
      <ul class="stack">
        {page.memories.map((memory) => (
          <Waiting key={memory.id} accountId={accountId} memory={memory} />
        ))}
      </ul>
      <ShowMore paging={paging} shown={page.memories.length} />
    </>
  );
}
