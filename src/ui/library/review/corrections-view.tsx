import { review as t } from '../../../i18n/strings';
import { engine } from '../../engine';
import { formatDate } from '../../format';
import { Button } from '../../kit/button';
import { Empty } from '../../kit/empty';
import { Unanswered } from '../../kit/loading';
import { attempt, toast } from '../../kit/toast';
import { useLive } from '../../live';

export function CorrectionsView({ accountId }: { accountId: string }) {
  const { value: examples, error, refresh } = useLive(() => engine.listExamples({ accountId }), []);

  async function erase(memoryId: string): Promise<void> {
    await engine.eraseExample({ accountId, memoryId });
    toast(t.erased);
    refresh();
  }

  if (!examples) return <Unanswered error={error} />;
  if (examples.length === 0) return <Empty icon="edit" title={t.noCorrections} hint={t.noCorrectionsHint} />;
  return (
    <ul class="card divided">
      {examples.map(({ memoryId, at, text, corrected }) => (
        <li key={memoryId} class="row">
          <div class="grow stack tight">
            <p class="muted small">
              {corrected ? t.edited : t.markedWrong} · {formatDate(at)}
            </p>
            <del class="words muted">{text}</del>
            {corrected && <p class="words">{corrected}</p>}
          </div>
          <Button small onClick={() => attempt(() => erase(memoryId))}>
            {t.erase}
          </Button>
        </li>
      ))}
    </ul>
  );
}
