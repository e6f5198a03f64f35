import { useState } from 'preact/hooks';
import { memory as memoryStrings, memoriesView as t } from '../../../i18n/strings';
import type { MemoryFilter, MemoryPatch } from '../../../protocol/library';
import { engine } from '../../engine';
import { Button } from '../../kit/button';
import { TextForm } from '../../kit/text-form';
import { attempt, toast } from '../../kit/toast';
import { changeCard, remove, renameCard } from '../../memory/actions';
import type { Ticked } from './selection';

interface SelectionActionsProps {
  accountId: string;
  state: MemoryFilter['state'];
  ticked: Ticked;
}

function SelectionActions({ accountId, state, ticked: { ids, clear } }: SelectionActionsProps) {
  const [naming, setNaming] = useState(false);
  const [working, setWorking] = useState(false);

  async function run(action: Promise<true | undefined>): Promise<void> {
    setWorking(true);
    if (await action) clear();
    setWorking(false);
  }

  /** Some of the ticked memories may be so already, or can't be made so. */
  async function update(patch: MemoryPatch): Promise<true> {
    const token = await engine.updateMemories({ accountId, ids: [...ids], patch });
    const count = (await engine.changedBy({ accountId, token })).filter((id) => ids.has(id)).length;
    toast(t.changed({ count }), count > 0 ? () => engine.undoChange({ accountId, token }) : undefined);
    return true;
  }
  const apply = (patch: MemoryPatch) => run(attempt(() => update(patch)));

  if (working) return <span class="muted">{t.working}</span>;
  if (naming) {
    return (
      <TextForm
        label={t.subjectName}
        onSave={(subject) => apply({ subject })}
        onClose={() => setNaming(false)}
      />
    );
  }
  return (
    <>
      {state === 'active' ? (
        <Button small icon="pin" onClick={() => apply({ delivery: 'pinned' })}>
          {memoryStrings.pin}
        </Button>
      ) : (
        <Button small icon="check" onClick={() => apply({ state: 'active' })}>
          {t.activate}
        </Button>
      )}
      <Button small icon="tag" onClick={() => setNaming(true)}>
        {t.setSubject}
      </Button>
      {state !== 'archived' && state !== 'superseded' && (
        <Button small icon="archive" onClick={() => apply({ state: 'archived' })}>
          {t.archive}
        </Button>
      )}
      <Button
        small
        look="danger"
        icon="trash"
        onClick={() => run(remove(accountId, { ids: [...ids] }, t.deleted({ count: ids.size })))}
      >
        {t.deleteSelected}
      </Button>
    </>
  );
}

interface SubjectActionsProps {
  accountId: string;
  subject: string;
  onRenamed(subject: string): void;
}

/** These reach the whole subject, whatever the other filters hide. Its history is renamed with it. */
function SubjectActions({ accountId, subject, onRenamed }: SubjectActionsProps) {
  const [naming, setNaming] = useState(false);
  const card = { kind: 'subject', id: subject } as const;

  async function rename(name: string): Promise<void> {
    onRenamed(await renameCard(accountId, card, name));
  }
  const archive = () => attempt(() => changeCard(accountId, card, { archived: true }, t.archived));

  if (naming)
    return (
      <TextForm label={t.subjectName} initial={subject} onSave={rename} onClose={() => setNaming(false)} />
    );
  return (
    <>
      <Button small icon="tag" onClick={() => setNaming(true)}>
        {t.renameSubject}
      </Button>
      <Button small icon="archive" onClick={archive}>
        {t.archiveSubject}
      </Button>
    </>
  );
}

interface BulkBarProps {
  accountId: string;
  filter: MemoryFilter;
  total?: number;
  ticked: Ticked;
  onSubjectRenamed(subject: string): void;
}

export function BulkBar({
  accountId,
  filter: { state, subject },
  total,
  ticked,
  onSubjectRenamed,
}: BulkBarProps) {
  const count = ticked.ids.size;
  const some = count > 0;
  const every = some && count >= (total ?? 0);
  return (
    <div class="bulk-bar row">
      <input
        type="checkbox"
        aria-label={t.selectAll}
        disabled={!total}
        checked={every}
        indeterminate={some && !every}
        onChange={every ? ticked.clear : ticked.all}
      />
      <span class="count muted" aria-live="polite">
        {some ? t.selected({ count }) : total !== undefined && t.count({ count: total })}
      </span>
      {some && <SelectionActions accountId={accountId} state={state} ticked={ticked} />}
      {!some && subject && (
        <SubjectActions key={subject} accountId={accountId} subject={subject} onRenamed={onSubjectRenamed} />
      )}
    </div>
  );
}
