import type { Place } from '../chat/turn';
import { isIncognito } from './incognito';

const NEW_CHAT = /^\/(?:new\/?)?$/;
const CHAT = /^\/chat\/([\w-]+)\/?$/;
const PROJECT = /^(?:\/cowork)?\/project\/([\w-]+)\/?$/;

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
  const query = new URLSearchParams(location.search);
  if (!place || isIncognito(place, query)) return undefined;
  const projectId = NEW_CHAT.test(location.pathname) && query.get('project');
  return projectId ? { projectId } : place;
}
