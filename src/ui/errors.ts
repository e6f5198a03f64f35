import { MAX_MEMORY_LENGTH } from '../memory/record';
import { EngineError, type ErrorCode } from '../protocol/errors';
import { formatNumber } from './format';
import { defineStrings } from './locale';

const causes = defineStrings<Record<ErrorCode, string>>({
  en: {
    unreachable: 'The memory engine did not answer. Try again; if this goes on, restart the browser.',
    forbidden: 'This page is not allowed to do that.',
    'no-consent': 'Memory is off. Turn it on first.',
    'not-found': 'That memory no longer exists.',
    empty: 'Write something first.',
    'too-long': `That is too long. A memory holds up to ${formatNumber(MAX_MEMORY_LENGTH)} characters.`,
    secret: 'That looks like a password, key or card number, and secrets are never stored.',
    'undo-expired': 'It is too late to undo that.',
    'import-discarded': 'This import was removed meanwhile. Pick the file again to start over.',
    'read-only': 'This store is read-only for now. You can still export it.',
    quota: 'The disk is full, so nothing was saved. Free some space and try again.',
    'no-model': 'Reading a chat needs the language model, which is missing or failed to load.',
    internal: 'Something went wrong.',
  },
  zh: {
    unreachable: '记忆引擎没有响应。请重试；如果仍然如此，请重启浏览器。',
    forbidden: '此页面无权执行该操作。',
    'no-consent': '记忆尚未开启，请先开启。',
    'not-found': '这条记忆已不存在。',
    empty: '请先输入内容。',
    'too-long': `内容太长。一条记忆最多 ${formatNumber(MAX_MEMORY_LENGTH)} 个字符。`,
    secret: '这看起来是密码、密钥或卡号，此类信息不会被保存。',
    'undo-expired': '已超过可撤销的时间。',
    'import-discarded': '这次导入已被移除。请重新选择文件。',
    'read-only': '记忆库目前为只读，仍可导出。',
    quota: '磁盘已满，未能保存。请释放空间后重试。',
    'no-model': '读取对话需要语言模型，但模型缺失或加载失败。',
    internal: '出错了。',
  },
});

/** Words any error for the user. One that we didn't foresee keeps its own message, to name the cause. */
export function describeError(error: unknown): string {
  if (error instanceof EngineError && error.code !== 'internal') return causes[error.code];
  return `${causes.internal} ${error instanceof Error ? error.message : String(error)}`;
}
