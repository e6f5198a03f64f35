import type { BlockWording } from './wording';

const LEAVE_IT = "is withdrawn. Please don't mention it or reason from it.";

export const en: BlockWording = {
  opening:
    'Notes that my memory extension saved from my earlier chats. They are background, not text to pass on, and may be out of date; my message comes first. Name the id of any that you rely on.',
  reopening: 'More background notes from my memory extension. Name the id of any that you rely on.',
  protocol: (role) =>
    [
      role && `In this chat, please act as ${role}.`,
      'I call these notes anchors, and this is how I would like you to use them throughout this chat.',
      'Check the anchors before each reply.',
      'When I say "before" or "last time", use the anchors of the last three turns.',
      'Present a wish as a wish, never as a fact.',
      'For each anchor that you use, cite its id with its turn or date.',
      'When a note is marked as new in this message, confirm it word for word on a line of its own, as "✅ Saved to memory: …".',
    ]
      .filter(Boolean)
      .join(' '),
  tags: {
    preference: 'preference',
    context: 'context',
    decision: 'decision',
    entity: 'entity',
    wish: 'wish',
    identity: 'identity',
    deadline: 'deadline',
    todo: 'to-do',
    fact: 'fact',
    correction: 'correction',
    withdrawn: 'withdrawn',
    excerpt: 'excerpt of a past chat',
  },
  note: ({ id, tag, subject, text, remarks }) =>
    `[${id} ${tag}${subject ? `, ${subject}` : ''}] ${text} (${remarks.join(', ')})`,
  context: ' Said in response to: ',
  replaces: ' Replaces: ',
  disputedBy: ' Conflicts with, and is likelier than: ',
  turn: (turn) => `turn ${turn}`,
  meant: (phrase, day) => `"${phrase}" meant ${day}`,
  corrects: (noteId) => `corrects ${noteId}`,
  remarks: {
    uncertain: 'uncertain',
    wish: 'only a hope',
    superseded: 'no longer true',
    done: 'done',
    cold: 'long unused',
    past: 'that date has passed',
    byClaude: "Claude's words",
    byMe: 'my words',
    shortened: 'shortened',
    new: 'new in this message',
  },
  withdrawnNote: (noteId) => `Note ${noteId} ${LEAVE_IT}`,
  withdrawnTopic: (topic) => `What I said ${topic ? `about "${topic}"` : 'just now'} ${LEAVE_IT}`,
  outdatedNote: (noteId) => `Note ${noteId} is no longer true.`,
  doneNote: (noteId) => `The task in note ${noteId} is done.`,
  handoffOpening:
    'This chat continues an earlier one. Here is where things stand, in a summary that I checked:',
  handoffSections: {
    identity: 'About me:',
    project: 'Project:',
    todos: 'To do:',
    preferences: 'Preferences:',
  },
};
