import { review as t } from '../../../i18n/strings';
import type { Memory } from '../../../memory/record';
import type { Conflict } from '../../../protocol/browse';
import { engine } from '../../engine';
import { Button } from '../../kit/button';
import { Empty } from '../../kit/empty';
import { Unanswered } from '../../kit/loading';
import { ShowMore, usePaging } from '../../kit/show-more';
import { useLive } from '../../live';
import { settleConflict } from '../../memory/actions';
import { Meta } from '../../memory/meta';
import { Said } from '../../memory/said';
import { ChatLink } from '../chat-link';
import './review.css';

function Pair({ accountId, conflict: { newer, older } }: { accountId: string; conflict: Conflict }) {
  const side = (title: string, memory: Memory, other: Memory) => (
    <fieldset class="side stack" aria-label={`${title}: ${memory.text}`}>
      <p class="muted small">{title}</p>
      <p class="words grow">
        <Said text={memory.text} context={memory.context} />
      </p>
      <Meta memory={memory} />
      <div class="row">
        <Button small icon="check" onClick={() => settleConflict(accountId, memory, other, false)}>
          {t.keepThis}
        </Button>
        <ChatLink to={memory.sources.at(-1) ?? {}} />
      </div>
    </fieldset>
  );

  return (
    <li class="pair card">
      {side(t.newer, newer, older)}
      {side(t.older, older, newer)}
      <Button look="quiet" onClick={() => settleConflict(accountId, newer, older, true)}>
        {t.keepBoth}
      </Button>
    </li>
  );
}

export function ConflictsView({ accountId }: { accountId: string }) {
  const paging = usePaging();
  const { limit } = paging;
  const { value: conflicts, error } = useLive(() => engine.listConflicts({ accountId, limit }), [limit]);

  if (!conflicts) return <Unanswered error={error} />;
  if (conflicts.length === 0) return <Empty icon="conflict" title={t.noConflicts} hint={t.noConflictsHint} />;
  return (
    <>
      <ul class="stack">
        {conflicts.map((conflict) => (
          <Pair key={conflict.newer.id + conflict.older.id} accountId={accountId} conflict={conflict} />
        ))}
      </ul>
      <ShowMore paging={paging} shown={conflicts.length} />
    </>
  );
}
