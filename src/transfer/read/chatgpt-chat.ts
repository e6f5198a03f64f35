import { cleanText } from '../clean';
import type { ImportedChat, ImportItem, ListEntry } from '../items';
import { count, type Tally } from '../tally';
import { inTimeOrder, liveBranch, repliesOn, type TreeNode } from './branch';
import { readLines } from './lines';
import { asArray, asFields, asId, asText, asTime, countUnknownFields, type Fields } from './values';

const MESSAGE_FIELDS = new Set(
  'id author create_time update_time content status end_turn weight metadata recipient channel'.split(' '),
);
const TYPED_CONTENT = new Set(['text', 'multimodal_text']);

interface Node extends TreeNode {
  message: Fields;
}

function readNodes(mapping: Fields): Node[] {
  const entries = Object.entries(mapping).map(([id, node]) => [id, asFields(node)] as const);
  const parentOf = new Map(
    entries.flatMap(([id, node]) => asArray(node.children).map((child) => [child, id])),
  );
  return entries.map(([id, node]) => {
    const message = asFields(node.message);
    return { id, parentId: asId(node.parent) ?? parentOf.get(id), at: asTime(message.create_time), message };
  });
}

/** Custom instructions and other context are filed under the user's role, but hidden. */
function isOwn({ message }: Node): boolean {
  return (
    asFields(message.author).role === 'user' &&
    !asFields(message.metadata).is_visually_hidden_from_conversation &&
    asFields(message.content).content_type !== 'user_editable_context'
  );
}

function readPart(part: unknown, tally: Tally): string {
  if (typeof part === 'string') return part;
  const { content_type: type, text } = asFields(part);
  if (type === 'audio_transcription') return asText(text);
  if (!asText(type).endsWith('asset_pointer')) count(tally, 'unknownBlocks');
  return '';
}

function readText(message: Fields, tally: Tally): string {
  countUnknownFields(message, MESSAGE_FIELDS, tally);
  const { content_type: type = 'text', parts } = asFields(message.content);
  if (!TYPED_CONTENT.has(asText(type))) {
    count(tally, 'unknownBlocks');
    return '';
  }
  return asArray(parts)
    .map((part) => readPart(part, tally))
    .filter(Boolean)
    .join('\n');
}

/** What the assistant says to a tool is no part of its reply. */
function readReply({ message }: Node): string {
  const isToUser = asFields(message.author).role === 'assistant' && (message.recipient ?? 'all') === 'all';
  return isToUser && !asFields(message.metadata).is_visually_hidden_from_conversation
    ? readText(message, {})
    : '';
}

/** Every chat repeats them. They may be years out of date, so they wait for a tick. */
function readCustomInstructions({ message }: Node, at: number | undefined, seen: Set<string>): ListEntry[] {
  const context = asFields(asFields(message.metadata).user_context_message_data);
  return [context.about_user_message, context.about_model_message]
    .map(asText)
    .filter((text) => !seen.has(text) && seen.add(text))
    .flatMap((text) => readLines(cleanText(text)))
    .map((entry) => ({ ...entry, at, doubtful: true }));
}

export function readChatGptChat(chat: Fields, tally: Tally, seenInstructions: Set<string>): ImportItem[] {
  if (chat.is_do_not_remember === true) {
    count(tally, 'notToRemember');
    return [];
  }
  const all = readNodes(asFields(chat.mapping));
  const isTree = all.some((node) => node.parentId !== undefined);
  const live = isTree ? liveBranch(all, asId(chat.current_node)) : inTimeOrder(all);
  const own = live.filter(isOwn);
  count(tally, 'chatgptChats');
  count(tally, 'otherBranches', all.filter(isOwn).length - own.length);
  const startedAt = asTime(chat.create_time);
  const imported: ImportedChat = {
    kind: 'chat',
    id: `chatgpt:${asId(chat.conversation_id) ?? asId(chat.id) ?? startedAt ?? asId(own[0]?.id)}`,
    messages: own.map(({ message, at }, index) => ({
      text: readText(message, tally),
      at: at ?? startedAt,
      turn: index + 1,
    })),
    rest: { title: asText(chat.title), replies: repliesOn(live, isOwn, readReply) },
  };
  return [imported, ...live.flatMap((node) => readCustomInstructions(node, startedAt, seenInstructions))];
}
