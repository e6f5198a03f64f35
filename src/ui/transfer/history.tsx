import { transfer as t } from '../../i18n/strings';
import type { ImportBatch } from '../../transfer/batch';
import { engine } from '../engine';
import { formatDate } from '../format';
import { Button } from '../kit/button';
import { attempt, toast } from '../kit/toast';
import { describeOutcome } from './describe';

interface HistoryProps {
  accountId: string;
  batches: ImportBatch[];
  onUndo(): void;
}

export function History({ accountId, batches, onUndo }: HistoryProps) {
  if (batches.length === 0) return null;
  async function undo(batchId: string): Promise<void> {
    await engine.undoImport({ accountId, batchId });
    onUndo();
    toast(t.undone);
  }
  return (
    <section class="import-history stack">
      <h3>{t.earlier}</h3>
      <ul class="stack">
        {batches.map((batch) => (
          <li key={batch.id} class="import-row">
            <div class="grow">
              <p class="file-name">{batch.fileNames.join(', ')}</p>
              <p class="muted small">
                {formatDate(batch.at)} · {describeOutcome(batch)}
              </p>
            </div>
            <Button small onClick={() => attempt(() => undo(batch.id))}>
              {t.undo}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
