import { useState } from 'preact/hooks';
import { memory as memoryStrings, memoriesView as t, typeNames } from '../../../i18n/strings';
import type { Memory } from '../../../memory/record';
import type { MemoryPatch } from '../../../protocol/library';
import { formatDate, formatPercent } from '../../format';
import { Button, IconButton } from '../../kit/button';
import { optionsOf, Select } from '../../kit/select';
import { TextForm } from '../../kit/text-form';
import { change } from '../../memory/actions';

export function Properties({
  accountId,
  memory,
  projectName,
}: {
  accountId: string;
  memory: Memory;
  projectName?: string;
}) {
  const [naming, setNaming] = useState(false);
  const apply = (patch: MemoryPatch) => change(accountId, { ids: [memory.id] }, patch);

  const choice = <Key extends 'delivery' | 'type' | 'stance'>(
    key: Key,
    label: string,
    names: Record<Memory[Key], string>,
  ) => (
    <>
      <dt>{label}</dt>
      <dd>
        <Select
          aria-label={label}
          value={memory[key]}
          options={optionsOf(names)}
          onChange={(value) => apply({ [key]: value })}
        />
      </dd>
    </>
  );

  return (
    <dl class="properties">
      {choice('delivery', t.delivery, t.deliveries)}
      {choice('type', memoryStrings.type, typeNames)}
      {choice('stance', t.stance, t.stances)}
      {memory.standing && memory.delivery === 'relevant' && (
        <>
          <dt>{t.standing}</dt>
          <dd>
            {memoryStrings.standing}
            <Button small onClick={() => apply({ standing: false })}>
              {t.onlyWhenRelevant}
            </Button>
          </dd>
        </>
      )}
      <dt>{t.subject}</dt>
      <dd>
        {naming ? (
          <TextForm
            label={t.subjectName}
            initial={memory.subject}
            onSave={(subject) => apply({ subject })}
            onClose={() => setNaming(false)}
          />
        ) : (
          <>
            {memory.subject ?? t.noSubject}
            <IconButton icon="edit" label={t.changeSubject} onClick={() => setNaming(true)} />
          </>
        )}
      </dd>
      <dt>{t.scope}</dt>
      <dd>
        {memory.projectId ? (projectName ?? t.oneProject) : t.accountScope}
        {memory.projectId && (
          <Button small onClick={() => apply({ widen: true })}>
            {t.widen}
          </Button>
        )}
      </dd>
      {memory.date && (
        <>
          <dt>{t.namedDate}</dt>
          <dd>{formatDate(memory.date.from)}</dd>
        </>
      )}
      <dt>{t.confidence}</dt>
      <dd>{formatPercent(memory.confidence)}</dd>
    </dl>
  );
}
