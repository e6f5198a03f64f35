import { formatNumber, plural } from '../format';
import { defineStrings } from '../locale';

export const t = defineStrings({
  en: {
    off: 'Memory is off',
    offHint: 'Nothing is read, stored or added until you turn it on.',
    getStarted: 'Get started',
    noAccount: 'Open claude.ai to begin',
    noAccountHint: 'Each claude.ai account has its own memories. Sign in there, and yours will appear here.',
    openClaude: 'Open claude.ai',
    keywordsOnly: {
      missing:
        'Keywords only: this build has no language models, so nothing is matched by meaning. New messages wait, encrypted, to be learnt from once it has them.',
      failed:
        'Keywords only: the language models failed to load. New messages wait, encrypted, to be learnt from. Restart the browser to try again.',
    },
    faults: {
      'newer-format':
        'A newer version of claude-mem wrote this store, so it is read-only. Update the extension.',
      'migration-failed':
        'This store could not be upgraded, so it is read-only. Your memories are untouched.',
      quota: 'The disk is full, so new memories cannot be saved. Free some space.',
    },
    backUp: 'Back up your memories',
    failedJobs: (count: number) =>
      `${plural(count, 'message')} failed three times and ${count === 1 ? 'was' : 'were'} set aside.`,
    retry: 'Try again',
    discard: 'Discard',
    paused: { account: 'Paused for an account', project: 'Paused in a project', chat: 'Paused in a chat' },
    pausedHere: { account: 'Paused', project: 'Paused in this project', chat: 'Paused in this chat' },
    until: (paused: string, time: string) => `${paused} until ${time}.`,
    untilResumed: (paused: string) => `${paused} until you resume.`,
    resume: 'Resume',
    saving: 'Save new memories',
    sending: 'Send memories to Claude',
  },
  zh: {
    off: '记忆未开启',
    offHint: '开启之前，不会读取、保存或添加任何内容。',
    getStarted: '开始使用',
    noAccount: '打开 claude.ai 即可开始',
    noAccountHint: '每个 claude.ai 账号都有各自的记忆。登录后，你的记忆会显示在这里。',
    openClaude: '打开 claude.ai',
    keywordsOnly: {
      missing: '仅关键词：此版本不含语言模型，无法按含义匹配。新消息会加密暂存，有模型后再从中记忆。',
      failed: '仅关键词：语言模型加载失败。新消息会加密暂存，模型恢复后再从中记忆。请重启浏览器后重试。',
    },
    faults: {
      'newer-format': '此记忆库由更新版本的 claude-mem 写入，目前为只读。请更新扩展。',
      'migration-failed': '记忆库升级失败，目前为只读。你的记忆未受影响。',
      quota: '磁盘已满，无法保存新记忆。请释放一些空间。',
    },
    backUp: '备份记忆',
    failedJobs: (count) => `有 ${formatNumber(count)} 条消息连续三次处理失败，已被搁置。`,
    retry: '重试',
    discard: '丢弃',
    paused: { account: '某个账号已暂停', project: '某个项目已暂停', chat: '某个对话已暂停' },
    pausedHere: { account: '已暂停', project: '此项目已暂停', chat: '此对话已暂停' },
    until: (paused, time) => `${paused}，${time} 恢复。`,
    untilResumed: (paused) => `${paused}，直到你手动恢复。`,
    resume: '恢复',
    saving: '保存新记忆',
    sending: '向 Claude 发送记忆',
  },
});
