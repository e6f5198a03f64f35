import type { ImportFile } from '../../transfer/staging';
import { type Count, SKIP_COUNTS } from '../../transfer/tally';
import { engine } from '../engine';
import { formatNumber, plural } from '../format';
import { IconButton } from '../kit/button';
import { attempt } from '../kit/toast';
import { defineStrings, locale } from '../locale';
import { t } from './strings';

const HELD = ['claudeChats', 'chatgptChats', 'messages', 'entries', 'backupMemories'] as const;
type Shown = Exclude<Count, 'tokens' | 'backups'>;

const counted = defineStrings<Record<Shown, (count: number) => string>>({
  en: {
    claudeChats: (count) => plural(count, 'Claude chat'),
    chatgptChats: (count) => plural(count, 'ChatGPT chat'),
    messages: (count) => `${plural(count, 'message')} of yours`,
    entries: (count) => plural(count, 'entry', 'entries'),
    backupMemories: (count) => `A backup of ${plural(count, 'memory', 'memories')}`,
    known: (count) => `${formatNumber(count)} already known or deleted`,
    secrets: (count) => `${formatNumber(count)} with a password or key`,
    otherPeople: (count) => `${plural(count, 'record')} of other people`,
    notToRemember: (count) => `${plural(count, 'chat')} marked “do not remember”`,
    tooLong: (count) => `${formatNumber(count)} too long`,
    otherBranches: (count) => `${formatNumber(count)} replaced by an edit`,
    retired: (count) => `${formatNumber(count)} no longer current`,
    vagueDates: (count) => `${plural(count, 'unclear date')} (write 2026-01-31)`,
    missedByApi: (count) => `${plural(count, 'message')} that the API failed to read (see Settings)`,
    unknownBlocks: (count) => plural(count, 'unknown block'),
    unknownFields: (count) => plural(count, 'unknown field'),
    unreadable: (count) => plural(count, 'unreadable record'),
  },
  zh: {
    claudeChats: (count) => `${formatNumber(count)} 个 Claude 对话`,
    chatgptChats: (count) => `${formatNumber(count)} 个 ChatGPT 对话`,
    messages: (count) => `你的 ${formatNumber(count)} 条消息`,
    entries: (count) => `${formatNumber(count)} 个条目`,
    backupMemories: (count) => `含 ${formatNumber(count)} 条记忆的备份`,
    known: (count) => `${formatNumber(count)} 条已有或已删除`,
    secrets: (count) => `${formatNumber(count)} 条含密码或密钥`,
    otherPeople: (count) => `${formatNumber(count)} 条其他人的记录`,
    notToRemember: (count) => `${formatNumber(count)} 个标记为“不要记住”的对话`,
    tooLong: (count) => `${formatNumber(count)} 条过长`,
    otherBranches: (count) => `${formatNumber(count)} 条已被编辑取代`,
    retired: (count) => `${formatNumber(count)} 条已失效`,
    vagueDates: (count) => `${formatNumber(count)} 个不明确的日期（请写成 2026-01-31）`,
    missedByApi: (count) => `${formatNumber(count)} 条消息未能通过 API 读取（见设置）`,
    unknownBlocks: (count) => `${formatNumber(count)} 个未知内容块`,
    unknownFields: (count) => `${formatNumber(count)} 个未知字段`,
    unreadable: (count) => `${formatNumber(count)} 条无法读取的记录`,
  },
});

const listFormat = new Intl.ListFormat(locale, { style: 'narrow' });

export function FileRow({ accountId, file }: { accountId: string; file: ImportFile }) {
  const list = (counts: readonly Shown[]) =>
    listFormat.format(counts.flatMap((what) => (file.tally[what] ? counted[what](file.tally[what]) : [])));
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
        label={t.remove(file.name)}
        onClick={() => attempt(() => engine.discardImport({ accountId, fileId: file.id }))}
      />
    </li>
  );
}
