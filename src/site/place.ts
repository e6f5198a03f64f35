import type { Place } from '../chat/turn';
import { placeOfPath } from './routes';
import { find, findAll, isLive, MARKS, SELECTORS } from './selectors';
import { mountedRows, precedes } from './transcript';

/** The address changes about 400 ms before the transcript does. Nodes that outlast this were reused. */
const SWITCH_MS = 1500;

const projectOfChat = new Map<string, string>();
let lastChatId: string | undefined;
let lastShown: Element | undefined;
let leftBehind: { element: Element; until: number } | undefined;

/** The chat that the transcript shows, where the site says so. */
export function shownChatId(): string | undefined {
  return find('shownChat')?.getAttribute('data-conv-id') || undefined;
}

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
  }
  if (!chatId) return route;
  if (!showsChat(chatId)) return { chatId, projectId: projectOfChat.get(chatId) };
  if (!lastShown?.isConnected) lastShown = mountedRows().at(-1)?.element;
  return { chatId, projectId: breadcrumbProject() ?? projectOfChat.get(chatId) };
}

/** A chat begun on a project's page is in that project, whether or not its header has said so yet. */
export function noteProject(chatId: string, projectId: string): void {
  projectOfChat.set(chatId, projectId);
}

function breadcrumbProject(): string | undefined {
  for (const link of document.querySelectorAll<HTMLAnchorElement>(MARKS.projectLink)) {
    if (link.closest(MARKS.sidebar) || link.origin !== location.origin || !isLive(link)) continue;
    if (isInHeader(link)) return placeOfPath(link.pathname)?.projectId;
  }
  return undefined;
}

/** With no header to be found, a link counts if it stands in the main column, above the transcript. */
function isInHeader(link: Element): boolean {
  if (link.closest(SELECTORS.header.join())) return true;
  if (findAll('header').some((header) => !header.closest(MARKS.sidebar))) return false;
  const first = mountedRows()[0]?.element;
  return first !== undefined && link.closest('main') !== null && precedes(link, first);
}
