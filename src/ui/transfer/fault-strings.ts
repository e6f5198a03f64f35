import { type Fault, FileError } from '../../transfer/faults';
import { describeError } from '../errors';
import { formatNumber } from '../format';
import { defineStrings } from '../locale';

type Wording = { [Cause in Fault['cause']]: string | ((fault: Fault & { cause: Cause }) => string) };

const causes = defineStrings<Wording>({
  en: {
    empty: 'The file is empty. Download or save it again.',
    truncated: 'The JSON is truncated: the file ends before it is complete. Download it again.',
    'unknown-encoding':
      'The text encoding is not recognised. Save the file as UTF-8 (in a spreadsheet, “CSV UTF-8”) and pick it again.',
    unsupported:
      'This file type is not supported. Pick an export (.zip or .json), a list (.txt, .md or .csv) or a backup.',
    unreadable: 'The file could not be read. It may be a folder, or have been moved or changed.',
    'unknown-json':
      'The format is not recognised: this JSON is not a Claude export, a ChatGPT export, a file of mem0 or the MCP memory server, or a claude-mem backup.',
    'damaged-zip': 'The zip is damaged or truncated. Download it again.',
    'encrypted-zip': 'The zip is protected by a password. Unpack it and pick its conversations.json.',
    'nested-zip': 'The zip holds other zips. Unpack it and pick those.',
    'office-file':
      'Spreadsheets and documents are not supported as they are. Save it as CSV UTF-8 or as plain text.',
    'no-export': 'The zip is not an export: it holds no conversations.json and no memories.',
    'no-entries': 'It is empty of chats and memories, so there is nothing to import.',
    'side-file':
      'This part of the export holds no chats or memories. Pick the conversations and memories files.',
    'no-text-column': 'No column holds the memories’ text. Name that column “text”.',
    'password-table':
      'This is a table of passwords, such as a password manager exports. Memories are sent to Claude, so none of it was imported.',
    'invalid-json': ({ detail }) => `The file is not valid JSON (${detail}).`,
    'open-quote': ({ row }) =>
      `A quotation mark in row ${formatNumber(row)} is never closed. The file may be truncated.`,
    'too-large': ({ megabytes }) => `It is too large: the limit is ${formatNumber(megabytes)} MB, unpacked.`,
    'too-deep': ({ limit }) => `The JSON is nested too deeply: the limit on nesting is ${limit} levels.`,
    'too-many-files': ({ limit }) => `The zip has too many entries: the limit is ${formatNumber(limit)}.`,
    'too-many-entries': ({ limit }) =>
      `The list has too many entries: the limit is ${formatNumber(limit)}. Split it.`,
    manifest: ({ files }) =>
      `This is the export’s manifest, which only lists its parts. Download these from the links in it, then pick them here: ${files.join(', ')}.`,
    'newer-backup': ({ version }) =>
      `This backup is from a newer version of claude-mem (format ${version}). Update the extension first.`,
    'invalid-backup': ({ path }) => `The backup is damaged: “${path}” is missing or invalid.`,
  },
  zh: {
    empty: '文件是空的。请重新下载或保存。',
    truncated: 'JSON 不完整，文件被截断了。请重新下载。',
    'unknown-encoding': '无法识别文本编码。请另存为 UTF-8（表格软件中选“CSV UTF-8”）后重新选择。',
    unsupported: '不支持这种文件。请选择导出文件（.zip 或 .json）、列表（.txt、.md 或 .csv）或备份。',
    unreadable: '无法读取文件。它可能是文件夹，或已被移动、修改。',
    'unknown-json':
      '无法识别格式：这个 JSON 不是 Claude、ChatGPT、mem0 或 MCP 记忆服务器的导出文件，也不是 claude-mem 备份。',
    'damaged-zip': '压缩包已损坏或不完整。请重新下载。',
    'encrypted-zip': '压缩包有密码保护。请解压后选择其中的 conversations.json。',
    'nested-zip': '压缩包里还有压缩包。请先解压，再选择它们。',
    'office-file': '不能直接导入表格或文档。请另存为 CSV UTF-8 或纯文本。',
    'no-export': '这个压缩包不是导出文件：其中没有 conversations.json，也没有记忆。',
    'no-entries': '其中没有对话或记忆，没有可导入的内容。',
    'side-file': '导出数据的这一部分不含对话或记忆。请选择 conversations 和 memories 文件。',
    'no-text-column': '找不到存放记忆内容的列。请把该列命名为“内容”。',
    'password-table': '这是一张密码表，像是密码管理器导出的。记忆会发送给 Claude，因此没有导入其中任何内容。',
    'invalid-json': ({ detail }) => `文件不是有效的 JSON（${detail}）。`,
    'open-quote': ({ row }) => `第 ${formatNumber(row)} 行的引号没有闭合，文件可能被截断了。`,
    'too-large': ({ megabytes }) => `文件太大：解压后的上限是 ${formatNumber(megabytes)} MB。`,
    'too-deep': ({ limit }) => `JSON 嵌套过深：上限是 ${limit} 层。`,
    'too-many-files': ({ limit }) => `压缩包内的文件太多：上限是 ${formatNumber(limit)} 个。`,
    'too-many-entries': ({ limit }) => `列表条目太多：上限是 ${formatNumber(limit)} 条。请拆分后导入。`,
    manifest: ({ files }) =>
      `这是导出清单，只列出了各个部分。请通过其中的链接下载以下文件，再到这里选择：${files.join('、')}。`,
    'newer-backup': ({ version }) => `这份备份来自更新版本的 claude-mem（格式 ${version}）。请先更新扩展。`,
    'invalid-backup': ({ path }) => `备份已损坏：“${path}”缺失或无效。`,
  },
});

export function describeFailure(error: unknown): string {
  if (!(error instanceof FileError)) return describeError(error);
  const wording = causes[error.fault.cause] as string | ((fault: Fault) => string);
  return typeof wording === 'string' ? wording : wording(error.fault);
}
