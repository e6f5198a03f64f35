import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { transfer as t } from '../../i18n/strings';
import type { ImportBatch } from '../../transfer/batch';
import { engine } from '../engine';
import { ErrorNotice, Notice } from '../kit/notice';
import { attempt } from '../kit/toast';
import { useLive } from '../live';
import { describeFailure, describeOutcome } from './describe';
import type { Failure } from './failures';
import { FileRow } from './file-row';
import { History } from './history';
import { PersonPicker } from './person-picker';
import { FilePicker } from './pickers';
import { ReadingProgress } from './reading-progress';
import { Review } from './review';
import { useSession } from './session';
import './transfer.css';

function Failures({ failures }: { failures: Failure[] }) {
  if (failures.length === 0) return null;
  return (
    <Notice tone="error">
      {failures.map(({ name, error }) => (
        <p key={name}>
          <strong>{name}</strong>: {describeFailure(error)}
        </p>
      ))}
    </Notice>
  );
}

/** The whole course of an import: picking, reading, review, adding and undoing. `children` are more ways to pick. */
export function Importer({
  accountId,
  children,
}: {
  accountId: string | undefined;
  children?: ComponentChildren;
}) {
  const { reading, failures } = useSession(accountId);
  const [isPressed, setPressed] = useState(false);
  const [outcome, setOutcome] = useState<ImportBatch & { ticked: number }>();
  const phase = `${reading?.name} ${isPressed}`;
  const { value, error } = useLive(
    async () => ({ phase, status: accountId ? await engine.importStatus({ accountId }) : undefined }),
    [accountId, phase],
  );
  const status = value?.status;
  const isReading = reading !== undefined;
  useLayoutEffect(() => void (isReading && setOutcome(undefined)), [isReading]);

  async function add(): Promise<void> {
    if (!accountId) return;
    setPressed(true);
    const ticked = status?.groups.reduce((sum, group) => sum + group.chosen, 0) ?? 0;
    const batch = await attempt(() => engine.addImport({ accountId }));
    setOutcome(batch && { ...batch, ticked });
    setPressed(false);
  }

  const isAdding = isPressed || status?.adding !== undefined;
  // An answer from an earlier phase would show a file as stopped, or offer to add it again.
  const showsFiles = !isAdding && value?.phase === phase;
  const files = status?.files.filter(({ id }) => showsFiles && id !== reading?.fileId) ?? [];
  return (
    <>
      <FilePicker />
      {children}
      <Failures failures={failures} />
      <ErrorNotice error={error} />
      {reading?.people ? (
        <PersonPicker people={reading.people} />
      ) : (
        reading && <ReadingProgress {...reading} />
      )}
      {accountId && status && (
        <>
          {files.length > 0 && (
            <ul class="stack">
              {files.map((file) => (
                <FileRow key={file.id} accountId={accountId} file={file} />
              ))}
            </ul>
          )}
          {!reading && files.some((file) => file.finished) && (
            <Review accountId={accountId} status={status} onAdd={add} />
          )}
          {isAdding && (
            <div>
              <p role="status">{t.adding}</p>
              <progress aria-label={t.adding} value={status.adding || undefined} />
            </div>
          )}
          <div role="status" class="import-outcome">
            {outcome && (
              <Notice tone="success">
                {describeOutcome(outcome)}
                {outcome.ticked > outcome.added && t.notAdded({ count: outcome.ticked - outcome.added })}
              </Notice>
            )}
          </div>
          {!isAdding && (
            <History accountId={accountId} batches={status.batches} onUndo={() => setOutcome(undefined)} />
          )}
        </>
      )}
    </>
  );
}
