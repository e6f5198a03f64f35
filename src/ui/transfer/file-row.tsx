import { importCounts, transfer as t } from '../../i18n/strings';
import type { ImportFile } from '../../transfer/staging';
import { type Count, SKIP_COUNTS } from '../../transfer/tally';
import { engine } from '../engine';
import { formatList } from '../format';
import { IconButton } from '../kit/button';
import { attempt } from '../kit/toast';

const HELD = ['claudeChats', 'chatgptChats', 'messages', 'entries', 'backupMemories', 'keptChats'] as const;
type Shown = Exclude<Count, 'tokens' | 'backups' | 'backupDeletes'>;

export function FileRow({ accountId, file }: { accountId: string; file: ImportFile }) {
  const list = (counts: readonly Shown[]) =>
    formatList(
      counts.flatMap((what) => (file.tally[what] ? importCounts[what]({ count: file.tally[what] }) : [])),
    );
  const skipped = list(SKIP_COUNTS);
  return (
    <li class="import-row">
      <div class="grow">
        <p class="file-name">{file.name}</p>
        <p class="muted small">{list(HELD)}</p>
        {skipped && <p class="muted small">{t.skipped + skipped}</p>}
        {!file.finished && <p class="stopped small">{t.stopped}</p>}
      </div>
      <IconButton
        icon="close"
        label={t.remove({ name: file.name })}
        onClick={() => attempt(() => engine.discardImport({ accountId, fileId: file.id }))}
      />
    </li>
  );
}
