import { useState } from 'preact/hooks';
import { transfer as t } from '../../i18n/strings';
import type { ImportStatus, ReviewRow } from '../../protocol/transfer';
import { engine } from '../engine';
import { formatDate } from '../format';
import { Icon } from '../kit/icon';
import { ShowMore, usePaging } from '../kit/show-more';
import { attempt } from '../kit/toast';
import { useLive } from '../live';
import { Said } from '../memory/said';

interface TickProps {
  checked: boolean;
  label?: string;
  mixed?: boolean;
  onChange(checked: boolean): Promise<unknown>;
}

function Tick({ checked, label, mixed = false, onChange }: TickProps) {
  return (
    <input
      type="checkbox"
      aria-label={label}
      checked={checked}
      indeterminate={mixed}
      onChange={({ currentTarget }) => attempt(() => onChange(currentTarget.checked))}
    />
  );
}

function Candidate({ accountId, row }: { accountId: string; row: ReviewRow }) {
  const { id, text, context, subject, at, times, chosen, standing } = row;
  const details = [subject, formatDate(at), times > 1 && t.times({ count: times })].filter(Boolean);
  return (
    <li class="candidate">
      <Tick
        label={text}
        checked={chosen}
        onChange={(next) => engine.chooseStaged({ accountId, id, chosen: next })}
      />
      <div class="grow">
        <p class="words">
          <Said text={text} context={context} />
        </p>
        <p class="muted small">{details.join(' · ')}</p>
      </div>
      {standing !== undefined && chosen && (
        // biome-ignore lint/a11y/noLabelWithoutControl: Tick is an input.
        <label class="row muted small">
          <Tick
            checked={standing}
            onChange={(next) => engine.approveStanding({ accountId, id, standing: next })}
          />
          {t.everyChat}
        </label>
      )}
    </li>
  );
}

type GroupProps = ImportStatus['groups'][number] & { accountId: string };

function Candidates({ accountId, group, size }: GroupProps) {
  const paging = usePaging();
  const { limit } = paging;
  const { value: rows } = useLive(() => engine.listStaged({ accountId, group, limit }), [limit, size]);
  return (
    <>
      {group === 'unsure' && <p class="muted small">{t.unsureHint}</p>}
      <ul>
        {rows?.map((row) => (
          <Candidate key={row.id} accountId={accountId} row={row} />
        ))}
      </ul>
      <ShowMore paging={paging} shown={rows?.length} />
    </>
  );
}

export function ReviewGroupPanel({ startsOpen, ...props }: GroupProps & { startsOpen: boolean }) {
  const { accountId, group, size, chosen } = props;
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <section class="review-group" data-type={group}>
      <div class="row">
        <Tick
          label={t.wholeGroup({ group: t.groups[group] })}
          checked={chosen === size}
          mixed={chosen > 0 && chosen < size}
          onChange={(next) => engine.chooseStaged({ accountId, group, chosen: next })}
        />
        <h3 class="grow">
          <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {t.groups[group]}
            <span class="muted grow">{t.chosenOf({ chosen, size })}</span>
            <Icon name="chevron" />
          </button>
        </h3>
      </div>
      {isOpen && <Candidates {...props} />}
    </section>
  );
}
