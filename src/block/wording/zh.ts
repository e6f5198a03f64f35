import type { BlockWording } from './wording';

const LEAVE_IT = '已撤回，请不要再提及，也不要据此推理。';

export const zh: BlockWording = {
  opening:
    '以下是我的记忆扩展从以往对话中保存的笔记，仅作背景，无需转述，可能已过时，请以我的消息为准。用到哪条请注明编号。',
  reopening: '以下是我的记忆扩展补充的背景笔记，用到哪条请注明编号。',
  protocol: (role) =>
    [
      role && `在本次对话中，请你担任${role}。`,
      '这些笔记称为记忆锚点，希望你在整个对话中这样使用：',
      '每次回复前先核对锚点；',
      '我说“之前”“上次”时，请使用最近三轮的锚点；',
      '意愿按意愿表述，不要当作事实；',
      '每用到一条锚点，请注明编号及其轮次或日期；',
      '对标有“本条消息新增”的锚点，请另起一行逐字确认，格式为“✅ 已存入记忆：…”。',
    ].join(''),
  tags: {
    preference: '偏好',
    context: '项目',
    decision: '决策',
    entity: '关系',
    wish: '意愿',
    identity: '身份',
    deadline: '待办',
    todo: '待办',
    fact: '事实',
    correction: '更正',
    withdrawn: '忽略',
    excerpt: '以往对话摘录',
  },
  note: ({ id, tag, subject, text, remarks }) =>
    `[${id}]【记忆锚点-${tag}】${text}（${[...(subject ? [subject] : []), ...remarks].join('，')}）`,
  context: ' 所回应的上文：',
  replaces: ' 取代：',
  disputedBy: ' 与之冲突但较不可信：',
  turn: (turn) => `第${turn}轮`,
  meant: (phrase, day) => `“${phrase}”指${day}`,
  corrects: (noteId) => `更正${noteId}`,
  remarks: {
    uncertain: '不确定',
    wish: '只是希望',
    superseded: '已不再成立',
    done: '已完成',
    cold: '久未使用',
    past: '该日期已过',
    byClaude: 'Claude的话',
    byMe: '我的话',
    shortened: '有删节',
    new: '本条消息新增',
  },
  withdrawnNote: (noteId) => `笔记${noteId}${LEAVE_IT}`,
  withdrawnTopic: (topic) => `我${topic ? `关于“${topic}”` : '刚才'}说的内容${LEAVE_IT}`,
  outdatedNote: (noteId) => `笔记${noteId}已不再成立。`,
  doneNote: (noteId) => `笔记${noteId}中的事项已完成。`,
  handoffOpening: '本次对话接续之前的一段对话。以下是我确认过的进展摘要：',
  handoffSections: { identity: '身份：', project: '项目：', todos: '待办：', preferences: '偏好：' },
};
