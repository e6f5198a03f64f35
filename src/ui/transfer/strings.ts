import type { ImportBatch } from '../../transfer/staging';
import { formatNumber, plural } from '../format';
import { defineStrings } from '../locale';

const memories = (count: number) => plural(count, 'memory', 'memories');

export const t = defineStrings({
  en: {
    import: 'Import',
    importHint:
      'Files are read on this computer, and no copy is kept. Nothing is sent to Claude until you add it.',
    headStart: 'Start with what you have already said',
    choose: 'Drop files here, or choose them',
    accepts: 'A Claude or ChatGPT export (.zip, .json), a list (.txt, .md, .csv) or a backup',
    whereExports: 'To get an export, open Settings, then Privacy in Claude or Data controls in ChatGPT.',
    paste: 'Or paste a list, one memory a line',
    readList: 'Read list',
    pastedName: 'Pasted list',
    goesTo: (account: string) => `Goes to ${account}.`,
    reading: (name: string) => `Reading ${name}`,
    queued: (count: number) => `${plural(count, 'more file')} to come`,
    found: (count: number) => `${formatNumber(count)} found so far`,
    timeLeft: (time: string) => `about ${time} left`,
    estimating: 'working out the time left',
    awaitsAccount: 'Waiting for an account. Open claude.ai and sign in, and reading starts by itself.',
    severalPeople: (count: number) =>
      `This export holds the chats of ${formatNumber(count)} people. Only your own should become your memories.`,
    whose: 'Whose chats should be read?',
    readMine: 'Read these chats',
    cancel: 'Cancel',
    stopped: 'Stopped partway. Pick the same file again to resume.',
    remove: (name: string) => `Remove ${name}`,
    skipped: 'Skipped: ',
    noProjects:
      'The export doesn’t link chats to projects, so these memories will hold for the whole account.',
    merges:
      'The backup is merged with what is here: the later copy of each memory wins, and deletions stay deleted.',
    apiOffer: (cost: string) =>
      `Claude may find more. That sends your messages in these files to Anthropic’s API, for about ${cost}, within your monthly cap.`,
    acceptCost: 'Accept the cost and read again',
    nothingNew: 'Nothing new was found.',
    groups: {
      preference: 'Preferences',
      context: 'Context',
      decision: 'Decisions',
      entity: 'People and things',
      remembered: 'What an assistant remembered, in its words',
      unsure: 'Uncertain or sensitive',
    },
    unsureHint: 'Those that you don’t tick wait in the inbox.',
    wholeGroup: (group: string) => `All in ${group}`,
    chosenOf: (chosen: number, size: number) => `${formatNumber(chosen)} of ${formatNumber(size)}`,
    times: (count: number) => `said ${formatNumber(count)} times`,
    everyChat: 'Send with every chat',
    add: 'Add to memory',
    chosen: (count: number) => `${formatNumber(count)} ticked. You can undo the whole import.`,
    adding: 'Adding. This goes on if you close the tab.',
    outcome: ({ added, pending, restored }: ImportBatch) =>
      [
        added > 0 && `${memories(added)} added.`,
        restored > 0 && `${memories(restored)} restored.`,
        pending > 0 && `${formatNumber(pending)} left in the inbox.`,
      ]
        .filter(Boolean)
        .join(' ') || 'No memory changed.',
    notAdded: (count: number) =>
      ` ${formatNumber(count)} more that you ticked were repeats, or were later replaced, done or forgotten.`,
    earlier: 'Earlier imports',
    undo: 'Undo import',
    undone: 'The import was undone.',
    export: 'Export',
    exportHint:
      'Uninstalling the extension erases your memories. A backup restores them with their history and your settings, but not the Claude extractor’s settings or the list of imports.',
    exports: {
      backup: { label: 'Export backup', hint: 'To restore here or on another computer' },
      markdown: { label: 'Export Markdown', hint: 'To read, or to paste into another assistant' },
      csv: { label: 'Export CSV', hint: 'For a spreadsheet' },
    },
    lastBackup: (date: string) => `Last backup: ${date}.`,
    noBackup: 'No backup yet.',
    unsaved: (count: number) => `${memories(count)} not backed up.`,
    markdownTitle: 'What to know about me',
    project: 'Project',
    reminder: (count: number) => `${memories(count)} have no backup yet. Uninstalling would erase them.`,
    backUp: 'Back up',
  },
  zh: {
    import: '导入',
    importHint: '文件只在本机读取，不保留副本。在你添加之前，不会向 Claude 发送任何内容。',
    headStart: '从你已经说过的话开始',
    choose: '把文件拖到这里，或点击选择',
    accepts: 'Claude 或 ChatGPT 的导出文件（.zip、.json）、列表（.txt、.md、.csv）或备份',
    whereExports: '获取导出文件：在 Claude 的设置中打开“隐私”，或在 ChatGPT 的设置中打开“数据管理”。',
    paste: '或粘贴列表，每行一条记忆',
    readList: '读取列表',
    pastedName: '粘贴的列表',
    goesTo: (account) => `将导入到 ${account}。`,
    reading: (name) => `正在读取 ${name}`,
    queued: (count) => `还有 ${formatNumber(count)} 个文件`,
    found: (count) => `已找到 ${formatNumber(count)} 条`,
    timeLeft: (time) => `约剩 ${time}`,
    estimating: '正在估算剩余时间',
    awaitsAccount: '正在等待账号。打开 claude.ai 并登录后，会自动开始读取。',
    severalPeople: (count) =>
      `这份导出文件包含 ${formatNumber(count)} 个人的对话。只有你自己的对话才应成为你的记忆。`,
    whose: '读取谁的对话？',
    readMine: '读取这些对话',
    cancel: '取消',
    stopped: '读取已中断。再次选择同一文件即可继续。',
    remove: (name) => `移除 ${name}`,
    skipped: '已跳过：',
    noProjects: '导出文件没有记录对话属于哪个项目，因此这些记忆将适用于整个账号。',
    merges: '备份会与现有内容合并：每条记忆以较新的为准，已删除的不会恢复。',
    apiOffer: (cost) =>
      `Claude 也许能找到更多。这会把这些文件中你的消息发送到 Anthropic API，预计花费 ${cost}，不会超出每月上限。`,
    acceptCost: '接受费用并重新读取',
    nothingNew: '没有发现新内容。',
    groups: {
      preference: '偏好',
      context: '背景',
      decision: '决策',
      entity: '人与事物',
      remembered: '助手记下的内容（它的原话）',
      unsure: '不确定或敏感',
    },
    unsureHint: '未勾选的会留在“待确认”中。',
    wholeGroup: (group) => `全选：${group}`,
    chosenOf: (chosen, size) => `${formatNumber(chosen)} / ${formatNumber(size)}`,
    times: (count) => `说过 ${formatNumber(count)} 次`,
    everyChat: '每个对话都发送',
    add: '添加到记忆',
    chosen: (count) => `已勾选 ${formatNumber(count)} 条。整次导入可以撤销。`,
    adding: '正在添加。关闭此页也会继续。',
    outcome: ({ added, pending, restored }) =>
      [
        added > 0 && `已添加 ${formatNumber(added)} 条记忆。`,
        restored > 0 && `已恢复 ${formatNumber(restored)} 条记忆。`,
        pending > 0 && `${formatNumber(pending)} 条待确认。`,
      ]
        .filter(Boolean)
        .join('') || '记忆没有变化。',
    notAdded: (count) => `另有 ${formatNumber(count)} 条已勾选的内容是重复的，或后来被取代、完成或要求忘记。`,
    earlier: '以往的导入',
    undo: '撤销导入',
    undone: '已撤销这次导入。',
    export: '导出',
    exportHint:
      '卸载扩展会清除你的记忆。备份可以恢复记忆、历史和设置，但不含 Claude 提取器的设置和导入记录。',
    exports: {
      backup: { label: '导出备份', hint: '用于恢复，或带到另一台电脑' },
      markdown: { label: '导出 Markdown', hint: '便于阅读，或粘贴给其他助手' },
      csv: { label: '导出 CSV', hint: '用于表格软件' },
    },
    lastBackup: (date) => `上次备份：${date}。`,
    noBackup: '还没有备份。',
    unsaved: (count) => `${formatNumber(count)} 条记忆尚未备份。`,
    markdownTitle: '关于我',
    project: '项目',
    reminder: (count) => `有 ${formatNumber(count)} 条记忆尚未备份，卸载扩展会清除它们。`,
    backUp: '去备份',
  },
});
