import type { Source } from '../memory/record';

export const CLAUDE_URL = 'https://claude.ai/';

/** A chat that was imported from another assistant has an id such as `chatgpt:…`, and no page here. */
export function chatUrl({ chatId, turn }: Pick<Source, 'chatId' | 'turn'>): string | undefined {
  if (!chatId || chatId.includes(':')) return undefined;
  return `${CLAUDE_URL}chat/${encodeURIComponent(chatId)}${turn ? `#turn-${turn}` : ''}`;
}
