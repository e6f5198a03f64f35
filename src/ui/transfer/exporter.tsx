import { useState } from 'preact/hooks';
import { pastChats, transfer as t } from '../../i18n/strings';
import { isoDay } from '../../lang/period';
import { engine } from '../engine';
import { formatDate } from '../format';
import { Button } from '../kit/button';
import { Section } from '../kit/section';
import { attempt } from '../kit/toast';
import { useLive } from '../live';

const FORMATS = ['backup', 'markdown', 'csv'] as const;
const EXTENSIONS = { backup: 'json', markdown: 'md', csv: 'csv' };

async function download(
  accountId: string,
  format: (typeof FORMATS)[number],
  withChats: boolean,
): Promise<void> {
  const headings = { ...t.groups, title: t.markdownTitle, project: t.project };
  const link = document.createElement('a');
  link.href = await engine.exportStore({ accountId, format, headings, withChats });
  link.download = `claude-mem-${isoDay(Date.now())}.${EXTENSIONS[format]}`;
  link.click();
}

export function Exporter({ accountId }: { accountId: string | undefined }) {
  const { value: status } = useLive(
    async () => (accountId ? engine.backupStatus({ accountId }) : undefined),
    [accountId],
  );
  const { value: kept } = useLive(
    async () => (accountId ? engine.pastChatsStatus({ accountId }) : undefined),
    [accountId],
  );
  const [withChats, setWithChats] = useState(false);
  return (
    <Section title={t.export} hint={t.exportHint}>
      <div class="exports">
        {FORMATS.map((format) => (
          <div key={format}>
            <Button
              icon="download"
              disabled={!accountId}
              onClick={() => accountId && attempt(() => download(accountId, format, withChats))}
            >
              {t.exports[format].label}
            </Button>
            <p class="muted small">{t.exports[format].hint}</p>
          </div>
        ))}
      </div>
      {kept && kept.chats > 0 && (
        <label class="row">
          <input
            type="checkbox"
            checked={withChats}
            onChange={(event) => setWithChats(event.currentTarget.checked)}
          />
          {pastChats.inBackup({ count: kept.chats })}
        </label>
      )}
      {status && (
        <p class="muted">
          {status.lastAt ? t.lastBackup({ date: formatDate(status.lastAt) }) : t.noBackup}{' '}
          {status.unsaved > 0 && t.unsaved({ count: status.unsaved })}
        </p>
      )}
    </Section>
  );
}
