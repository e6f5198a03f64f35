import { useSyncExternalStore } from 'react';
import type { Chat } from '../model';
import { boot, switches } from './boot';

const INCOGNITO_KEY = 'incognito_temporary_conversation_uuid';

export interface View {
  kind: 'chat' | 'share' | 'other';
  /** Stays the same when a new chat gets its URL, so that nothing remounts. */
  key: string;
  /** A new chat has its id before the server knows of it. */
  chatId: string;
  draftKey: string;
  projectId?: string;
  incognito?: boolean;
}

function readView(): View {
  const { pathname, search } = location;
  const id = pathname.split('/').at(-1) ?? '';
  const fresh = { key: crypto.randomUUID(), chatId: crypto.randomUUID(), draftKey: pathname + search };
  const query = new URLSearchParams(search);
  const incognito = query.has('incognito');
  const isChat = pathname.startsWith('/chat/');
  if (incognito && !isChat) sessionStorage.setItem(INCOGNITO_KEY, fresh.chatId);
  if (!incognito && !switches.keepsIncognitoKey) sessionStorage.removeItem(INCOGNITO_KEY);

  if (isChat) return { ...fresh, kind: 'chat', chatId: id, incognito };
  if (pathname.startsWith('/share/')) return { ...fresh, kind: 'share', chatId: id };
  if (pathname.includes('/project/')) return { ...fresh, kind: 'chat', projectId: id };
  const kind = pathname === '/' || pathname === '/new' ? 'chat' : 'other';
  return { ...fresh, kind, incognito, projectId: query.get('project') ?? undefined };
}

let state = {
  view: readView(),
  /** The chat that was left stays in the page, inert. */
  leftChatId: undefined as string | undefined,
  chats: boot.shared ? [...boot.chats, boot.shared] : boot.chats,
  error: '',
};
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useStore = () => useSyncExternalStore(subscribe, () => state);
export const getState = () => state;
export const findChat = (id: string | undefined) => state.chats.find((chat) => chat.id === id);

export function update(patch: Partial<typeof state>): void {
  state = { ...state, ...patch };
  for (const listener of listeners) listener();
}

export function putChat(chat: Chat): void {
  const others = state.chats.filter(({ id }) => id !== chat.id);
  update({ chats: chat.messages.length > 0 ? [...others, chat] : others });
}

let switchTimer: number | undefined;

function followUrl(): void {
  const view = readView();
  clearTimeout(switchTimer);
  switchTimer = window.setTimeout(
    () => update({ view, leftChatId: state.view.chatId, error: '' }),
    findChat(view.chatId) ? switches.chatSwitchMs : 0,
  );
}

export function navigate(path: string): void {
  history.pushState(null, '', path);
  followUrl();
}

addEventListener('popstate', followUrl);
