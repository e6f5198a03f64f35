import type { Place } from '../chat/turn';
import { breadcrumbProject, looksOutsideProjects } from './project';
import { isLive } from './selectors';
import type { ProjectStatus } from './site';
import { mountedRows, shownChatId } from './transcript';

/** The address changes about 400 ms before the transcript does. Nodes that outlast this were reused. */
const SWITCH_MS = 1500;
/** The link to a project mounts late, so its absence says nothing until it has lasted this long. */
const BREADCRUMB_MS = 2000;

const projectOfChat = new Map<string, string | undefined>();
/** What the page says of the last chat's project. */
let header: { sign: 'link' | 'no-link' | 'none'; since: number } | undefined;
let lastChatId: string | undefined;
let lastShown: Element | undefined;
let leftBehind: { element: Element; until: number } | undefined;

/** False just after a switch, while the transcript and header are still those of the last chat. */
export function showsChat(chatId: string): boolean {
  const shown = shownChatId();
  if (shown) return shown === chatId;
  return !(leftBehind && isLive(leftBehind.element) && performance.now() < leftBehind.until);
}

/** Adds a chat's project to its route. Call it on every change of the page, so that it sees each switch. */
export function readPlace(route: Place): Place {
  const { chatId } = route;
  if (chatId !== lastChatId) {
    leftBehind = lastShown && { element: lastShown, until: performance.now() + SWITCH_MS };
    lastChatId = chatId;
    lastShown = undefined;
    header = undefined;
  }
  if (!chatId) return route;
  const isShown = showsChat(chatId);
  const linked = isShown ? breadcrumbProject() : undefined;
  const sign = linked ? 'link' : isShown && looksOutsideProjects(chatId) ? 'no-link' : 'none';
  if (header?.sign !== sign) header = { sign, since: performance.now() };
  if (isShown && !lastShown?.isConnected) lastShown = mountedRows().at(-1)?.element;
  return { chatId, projectId: linked ?? projectOfChat.get(chatId) };
}

/** Whether the last `readPlace` had the project right, also if it gave none. */
export function projectStatus(): ProjectStatus {
  if (!lastChatId || projectOfChat.has(lastChatId) || header?.sign === 'link') return 'known';
  if (!header || performance.now() - header.since < BREADCRUMB_MS) return 'loading';
  return header.sign === 'no-link' ? 'known' : 'unknown';
}

/** A chat is in the project where it was begun, or in none, whether or not its header has said so yet. */
export function noteProject(chatId: string, projectId: string | undefined): void {
  projectOfChat.set(chatId, projectId);
}
