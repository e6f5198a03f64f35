import { transfer as t } from '../../i18n/strings';
import type { ImportStatus } from '../../protocol/transfer';
import { sumTallies } from '../../transfer/tally';
import { Button } from '../kit/button';
import { Notice } from '../kit/notice';
import { ApiOffer } from './api-offer';
import { ReviewGroupPanel } from './review-group';

/** A longer review opens with its groups folded. */
const SHORT_REVIEW = 100;

interface ReviewProps {
  accountId: string;
  status: ImportStatus;
  onAdd(): void;
}

/** The candidates of the finished files, and the button that adds them. Shown only once reading has ended. */
export function Review({ accountId, status, onAdd }: ReviewProps) {
  const { files, groups } = status;
  const tally = sumTallies(files.filter((file) => file.finished).map((file) => file.tally));
  const total = (what: 'size' | 'chosen') => groups.reduce((sum, group) => sum + group[what], 0);
  return (
    <>
      {tally.claudeChats && <Notice>{t.noProjects}</Notice>}
      {tally.backups && <Notice>{t.merges}</Notice>}
      {tally.backupDeletes && <Notice>{t.deletes({ count: tally.backupDeletes })}</Notice>}
      <ApiOffer status={status} />
      <div class="row">
        <Button look="primary" onClick={onAdd}>
          {t.add}
        </Button>
        <p class="muted" role="status">
          {groups.length > 0
            ? t.chosen({ count: total('chosen') })
            : !tally.backups && !tally.keptChats && t.nothingNew}
        </p>
      </div>
      {groups.map((group) => (
        <ReviewGroupPanel
          key={group.group}
          accountId={accountId}
          startsOpen={total('size') <= SHORT_REVIEW}
          {...group}
        />
      ))}
    </>
  );
}
