import type { Place } from '../chat/turn';
import { mountedRows, shownChatId } from './transcript';

const KEY = 'incognito_temporary_conversation_uuid';

/** The key as it was at load or under the incognito query. A key that came any other way is a live chat's. */
let known: { key: string | null; isLeftOver: boolean } | undefined;

/** The query is the sure sign. The key in sessionStorage names an incognito chat, but can outlast it. */
export function isIncognito({ chatId }: Place, query: URLSearchParams): boolean {
  const key = sessionStorage.getItem(KEY);
  if (!known || query.has('incognito')) known = { key, isLeftOver: false };
  if (query.has('incognito')) return true;
  if (key === null) return false;
  if ([chatId, shownChatId()].some((id) => id && key.includes(id))) return true;
  if (chatId) return false;
  // A chat with no address is over once its messages have gone.
  known.isLeftOver ||= key === known.key && mountedRows().length === 0;
  return key !== known.key || !known.isLeftOver;
}
