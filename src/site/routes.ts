import type { Place } from '../chat/turn';

const NEW_CHAT = /^\/(?:new\/?)?$/;
const CHAT = /^\/chat\/([\w-]+)\/?$/;
const PROJECT = /^(?:\/cowork)?\/project\/([\w-]+)\/?$/;
const INCOGNITO_KEY = 'incognito_temporary_conversation_uuid';

/** The place that a path names. Undefined for shared chats, other products and pages with no chat. */
export function placeOfPath(path: string): Place | undefined {
  if (NEW_CHAT.test(path)) return {};
  const chatId = CHAT.exec(path)?.[1];
  if (chatId) return { chatId };
  const projectId = PROJECT.exec(path)?.[1];
  return projectId ? { projectId } : undefined;
}

/** Where the address bar says that the tab is. Undefined wherever we must do nothing. */
export function readRoute(): Place | undefined {
  const place = placeOfPath(location.pathname);
  return place && !isIncognito(place) ? place : undefined;
}

function isIncognito({ chatId }: Place): boolean {
  if (new URLSearchParams(location.search).has('incognito')) return true;
  const incognitoChat = sessionStorage.getItem(INCOGNITO_KEY);
  if (incognitoChat === null) return false;
  // The key can outlast its chat. An incognito chat has no address, so a chat that has one is another.
  return chatId === undefined || incognitoChat.includes(chatId);
}
