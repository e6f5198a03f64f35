import { transfer as t } from '../../i18n/strings';
import { engine } from '../engine';
import { Notice } from '../kit/notice';
import { useLive } from '../live';

const MANY_MEMORIES = 50;

/** Shows nothing until many memories are newer than the last backup. */
export function BackupReminder({ accountId }: { accountId: string }) {
  const { value: status } = useLive(() => engine.backupStatus({ accountId }), [accountId]);
  if (!status || status.unsaved < MANY_MEMORIES) return null;
  return (
    <Notice>
      {t.reminder({ count: status.unsaved })} <a href="library.html#import">{t.backUp}</a>
    </Notice>
  );
}
