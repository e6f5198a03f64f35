import { defineStrings } from '../locale';

export const t = defineStrings({
  en: {
    navigation: 'Library',
    account: 'Account',
    views: {
      memories: { title: 'Memories', lead: '' },
      inbox: { title: 'Inbox', lead: 'These wait for your word. None is sent until you keep it.' },
      conflicts: {
        title: 'Conflicts',
        lead: 'Pairs that may disagree. Until you choose, the newer and surer one leads.',
      },
      try: {
        title: 'Try a prompt',
        lead: 'See what would go with the first message of a chat, and why. Nothing is sent or saved.',
      },
      insights: { title: 'Insights', lead: 'How your memories are used, worked out on this computer.' },
      corrections: {
        title: 'Corrections',
        lead: 'What you edited or marked wrong teaches claude-mem what to save. Erase any that shouldn’t.',
      },
      import: { title: 'Import and export', lead: '' },
      accounts: {
        title: 'Accounts',
        lead: 'Each claude.ai account has a store of its own. Nothing crosses between them.',
      },
      settings: { title: 'Settings', lead: '' },
    },
    unnamedAccount: (id: string) => `Account ${id}`,
    chat: 'Open the chat',
    chatAtTurn: (turn: number) => `Open the chat, turn ${turn}`,
    project: (sample: string) => `Project: ${sample}`,
  },
  zh: {
    navigation: '记忆库',
    account: '账号',
    views: {
      memories: { title: '记忆', lead: '' },
      inbox: { title: '待确认', lead: '这些内容等你确认，保留之前不会发送。' },
      conflicts: { title: '冲突', lead: '这些记忆可能互相矛盾。在你选择之前，以较新且较确定的一条为准。' },
      try: {
        title: '试一试',
        lead: '看看新对话的第一条消息会带上哪些记忆，以及原因。不会发送或保存任何内容。',
      },
      insights: { title: '洞察', lead: '记忆的使用情况，全部在本机统计。' },
      corrections: {
        title: '纠正记录',
        lead: '你编辑过或标为有误的内容，会教 claude-mem 该保存什么。不想用的可以清除。',
      },
      import: { title: '导入与导出', lead: '' },
      accounts: { title: '账号', lead: '每个 claude.ai 账号都有独立的记忆库，彼此互不相通。' },
      settings: { title: '设置', lead: '' },
    },
    unnamedAccount: (id) => `账号 ${id}`,
    chat: '打开对话',
    chatAtTurn: (turn) => `打开对话，第 ${turn} 轮`,
    project: (sample) => `项目：${sample}`,
  },
});
