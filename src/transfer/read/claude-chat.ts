import type { ImportedChat } from '../items';
import { count, type Tally } from '../tally';
import { liveBranch, repliesOn, type TreeNode } from './branch';
import { asArray, asFields, asId, asText, asTime, countUnknownFields, type Fields, isFields } from './values';

const CHAT_FIELDS = new Set(
  'uuid name summary created_at updated_at account chat_messages current_leaf_message_uuid'.split(' '),
);
const MESSAGE_FIELDS = new Set(
  'uuid text content sender created_at updated_at attachments files parent_message_uuid'.split(' '),
);
/** `injected_prompt_block` lies inside a human message, but the site wrote it. */
const BLOCK_TYPES = new Set(
  'text thinking tool_use tool_result voice_note token_budget flag injected_prompt_block'.split(' '),
);

interface Message extends TreeNode {
  human: boolean;
  text: string;
}

function readText(message: Fields, tally: Tally): string {
  const blocks = asArray(message.content).map(asFields);
  if (blocks.length === 0) return asText(message.text) || asText(message.content);
  count(tally, 'unknownBlocks', blocks.filter((block) => !BLOCK_TYPES.has(asText(block.type))).length);
  // With blocks present, `text` may mix in the ones that aren't the user's.
  return blocks
    .filter((block) => block.type === 'text')
    .map((block) => asText(block.text))
    .join('\n');
}

function readMessage(message: Fields, tally: Tally): Message {
  countUnknownFields(message, MESSAGE_FIELDS, tally);
  if (message.sender !== 'human' && message.sender !== 'assistant') count(tally, 'unreadable');
  return {
    id: asId(message.uuid),
    parentId: asId(message.parent_message_uuid),
    at: asTime(message.created_at),
    human: message.sender === 'human',
    text: readText(message, tally),
  };
}

/** Older exports give no parents. Following links that are partly missing would lose messages. */
function isTree(messages: readonly Message[]): boolean {
  const ids = new Set(messages.map((message) => message.id));
  const roots = messages.filter((message) => message.parentId === undefined || !ids.has(message.parentId));
  const rootParent = roots[0]?.parentId;
  if (roots.length === 1) return true;
  return (
    rootParent !== undefined &&
    roots.length < messages.length &&
    roots.every((root) => root.human && root.parentId === rootParent)
  );
}

export function readClaudeChat(chat: Fields, tally: Tally): ImportedChat | undefined {
  const id = asId(chat.uuid);
  const listed = asArray(chat.chat_messages);
  if (!id) {
    count(tally, 'unreadable');
    return undefined;
  }
  countUnknownFields(chat, CHAT_FIELDS, tally);
  const all = listed.filter(isFields).map((message) => readMessage(message, tally));
  const live = isTree(all) ? liveBranch(all, asId(chat.current_leaf_message_uuid)) : all;
  const own = live.filter((message) => message.human);
  count(tally, 'claudeChats');
  count(tally, 'unreadable', listed.length - all.length);
  count(tally, 'otherBranches', all.filter((message) => message.human).length - own.length);
  const startedAt = asTime(chat.created_at);
  return {
    kind: 'chat',
    id,
    messages: own.map(({ text, at }, index) => ({ text, at: at ?? startedAt, turn: index + 1 })),
    rest: {
      title: asText(chat.name),
      replies: repliesOn(
        live,
        ({ human }) => human,
        ({ text }) => text,
      ),
    },
  };
}
