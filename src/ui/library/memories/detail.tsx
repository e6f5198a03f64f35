import { useState } from 'preact/hooks';
import { memory as memoryStrings, review, memoriesView as t } from '../../../i18n/strings';
import type { Memory } from '../../../memory/record';
import { engine } from '../../engine';
import { onKeys } from '../../keys';
import { Button, IconButton } from '../../kit/button';
import { focusOnMount } from '../../kit/focus';
import { ErrorNotice } from '../../kit/notice';
import { TextForm } from '../../kit/text-form';
import { useLive } from '../../live';
import { change, editText, remove, settleConflict } from '../../memory/actions';
import { Meta } from '../../memory/meta';
import { Said } from '../../memory/said';
import { Properties } from './properties';
import { History, Linked, Sources, Uses } from './trace';
import './detail.css';

function Text({ accountId, memory }: { accountId: string; memory: Memory }) {
  const [editing, setEditing] = useState<boolean>();
  const ids = [memory.id];
  const active = memory.state === 'active';

  if (editing) {
    const save = (text: string) => editText(accountId, memory.id, text);
    return (
      <TextForm
        multiline
        label={memoryStrings.text}
        initial={memory.text}
        onSave={save}
        onClose={() => setEditing(false)}
      />
    );
  }
  return (
    <div class="stack">
      <p class="words statement">
        <Said text={memory.text} context={memory.context} />
      </p>
      <div class="row actions">
        <Button
          small
          icon="edit"
          ref={editing === false ? focusOnMount : undefined}
          onClick={() => setEditing(true)}
        >
          {memoryStrings.edit}
        </Button>
        {active && (memory.label === 'todo' || memory.label === 'deadline') && (
          <Button small icon="check" onClick={() => change(accountId, { ids }, { state: 'done' })}>
            {t.markDone}
          </Button>
        )}
        {active ? (
          <Button
            small
            icon="archive"
            onClick={() => change(accountId, { ids }, { state: 'archived' }, t.archived)}
          >
            {t.archive}
          </Button>
        ) : (
          <Button small icon="check" onClick={() => change(accountId, { ids }, { state: 'active' })}>
            {t.activate}
          </Button>
        )}
        <Button small look="danger" icon="trash" onClick={() => remove(accountId, { ids })}>
          {memoryStrings.delete}
        </Button>
      </div>
    </div>
  );
}

interface DetailProps {
  accountId: string;
  id: string;
  onOpen(id: string): void;
  onClose(): void;
}

/** Leaves the page while its memory is deleted, and is back after an undo. */
export function Detail({ accountId, id, onOpen, onClose }: DetailProps) {
  const { value: detail, error } = useLive(() => engine.memoryDetail({ accountId, id }), []);
  if (detail === null) return null;
  return (
    <section
      ref={focusOnMount}
      class="detail card stack"
      aria-label={t.details}
      tabIndex={-1}
      onKeyDown={onKeys({ Escape: onClose })}
    >
      <div class="top">
        {detail && <Meta memory={detail.memory} />}
        <IconButton icon="close" label={t.close} onClick={onClose} />
      </div>
      <ErrorNotice error={error} />
      {detail && (
        <>
          <Text accountId={accountId} memory={detail.memory} />
          {detail.conflicts.map((other) => (
            <Linked key={other.id} title={t.links.conflicts} memories={[other]} onOpen={onOpen}>
              <div class="row actions">
                <Button
                  small
                  icon="check"
                  onClick={() => settleConflict(accountId, detail.memory, other, false)}
                >
                  {review.replaceIt}
                </Button>
                <Button small onClick={() => settleConflict(accountId, detail.memory, other, true)}>
                  {review.keepBoth}
                </Button>
              </div>
            </Linked>
          ))}
          <Sources memory={detail.memory} />
          <Linked
            title={t.links.successor}
            memories={detail.successor ? [detail.successor] : []}
            onOpen={onOpen}
          />
          <Linked title={t.links.replaces} memories={detail.replaces} onOpen={onOpen} />
          <Properties accountId={accountId} memory={detail.memory} projectName={detail.projectName} />
          <Uses memory={detail.memory} />
          <History memory={detail.memory} />
        </>
      )}
    </section>
  );
}
