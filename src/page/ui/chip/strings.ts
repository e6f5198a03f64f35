import { plural } from '../../../ui/format';
import { defineStrings } from '../../../ui/locale';

export const t = defineStrings({
  en: {
    sentWith: (count: number) => `Sent with ${plural(count, 'memory', 'memories')}`,
    sentWithSummary: 'Sent with a summary',
    andSummary: ' and a summary',
    sentWithNotes: 'Sent with notes for Claude',
    citedCount: (count: number) => `${count} cited`,
    cited: 'Cited',
    wrong: 'Wrong',

    gone: 'Not among your memories now',
    changedTo: (text: string) => `Now reads: ${text}`,
    quote: (text: string) => `“${text}”`,
    openChat: 'Open chat',
    turn: (turn: number) => `turn ${turn}`,
    speakers: { user: 'You said it', claude: 'Claude said it' },
    origins: { manual: 'You added it', import: 'Imported' },
    showBlock: 'Show the exact text',
    hideBlock: 'Hide the exact text',
  },
  zh: {
    sentWith: (count) => `附带了 ${count} 条记忆`,
    sentWithSummary: '附带了一份摘要',
    andSummary: '和一份摘要',
    sentWithNotes: '附带了给 Claude 的说明',
    citedCount: (count) => `${count} 条被引用`,
    cited: '被引用',
    wrong: '有误',

    gone: '已不在你的记忆中',
    changedTo: (text) => `现在是：${text}`,
    quote: (text) => `“${text}”`,
    openChat: '打开对话',
    turn: (turn) => `第 ${turn} 轮`,
    speakers: { user: '你说的', claude: 'Claude 说的' },
    origins: { manual: '由你添加', import: '导入' },
    showBlock: '查看发送的原文',
    hideBlock: '收起原文',
  },
});
