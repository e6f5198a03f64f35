import type { MemoryState, MemoryType } from '../../memory/record';
import { defineStrings } from '../locale';

export const typeNames = defineStrings<Record<MemoryType, string>>({
  en: { preference: 'Preference', context: 'Context', decision: 'Decision', entity: 'Relation' },
  zh: { preference: '偏好', context: '背景', decision: '决策', entity: '关系' },
});

export const stateNames = defineStrings<Record<MemoryState, string>>({
  en: {
    active: 'Active',
    pending: 'In review',
    superseded: 'Replaced',
    done: 'Done',
    archived: 'Archived',
    withdrawn: 'Forgotten',
  },
  zh: {
    active: '使用中',
    pending: '待确认',
    superseded: '已取代',
    done: '已完成',
    archived: '已归档',
    withdrawn: '已忘记',
  },
});

export const memoryStrings = defineStrings({
  en: {
    memories: 'Memories',
    search: 'Search by meaning or keyword',
    type: 'Type',
    anyType: 'Any type',
    text: 'Memory text',
    edit: 'Edit',
    pin: 'Pin',
    delete: 'Delete',
    saved: 'Saved.',
    deleted: 'Deleted.',
    nowPinned: 'Pinned: it goes once with every new chat.',
    unpinned: 'Unpinned.',
    pinned: 'Pinned',
    askFirst: 'Ask first',
    inProject: 'Project',
    wish: 'Wish',
    cold: 'Cold',
    past: 'Date passed',
    merged: 'Merged',
    none: 'No memories yet',
    noneHint: 'Tell Claude something worth keeping, such as “Remember that I use Python”.',
    noMatch: 'Nothing matches',
    noMatchHint: 'Try other words, or fewer filters.',
  },
  zh: {
    memories: '记忆',
    search: '按含义或关键词搜索',
    type: '类型',
    anyType: '全部类型',
    text: '记忆内容',
    edit: '编辑',
    pin: '置顶',
    delete: '删除',
    saved: '已保存。',
    deleted: '已删除。',
    nowPinned: '已置顶：每个新对话都会发送一次。',
    unpinned: '已取消置顶。',
    pinned: '已置顶',
    askFirst: '先询问',
    inProject: '项目',
    wish: '意愿',
    cold: '久未使用',
    past: '日期已过',
    merged: '已合并',
    none: '还没有记忆',
    noneHint: '告诉 Claude 一件值得记住的事，比如“请记住我用 Python”。',
    noMatch: '没有匹配的记忆',
    noMatchHint: '换个说法，或减少筛选条件。',
  },
});
