import type { Attachment, Chat, Completion, Message } from '../model';
import { isMerged } from './boot';
import { findChat, getState, putChat, update } from './store';

let inFlight: AbortController | undefined;

export const stopReply = () => inFlight?.abort();

async function* readPieces(response: Response): AsyncGenerator<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    const events = (rest + read.value).split('\n\n');
    rest = events.pop() ?? '';
    for (const event of events) yield JSON.parse(event.slice('data: '.length));
  }
}

/** Shows the turn at once, and takes it away again if the server rejects it. Says whether it was accepted. */
export async function complete(
  prompt: string,
  attachments: Attachment[],
  replaced?: { kind: 'edit' | 'retry'; keep: number },
): Promise<boolean> {
  const { view } = getState();
  const { chatId: id, projectId, incognito = false } = view;
  const title = prompt.split('\n').at(-1)?.slice(0, 40) ?? '';
  const before: Chat = findChat(id) ?? { id, title, projectId, incognito, messages: [] };
  const { kind, keep } = replaced ?? { kind: 'send' as const, keep: before.messages.length };
  const message: Message = { id: crypto.randomUUID(), sender: 'human', text: prompt, attachments };
  const reply: Message = { id: crypto.randomUUID(), sender: 'assistant', text: '' };
  const show = (status: Message['status']) =>
    putChat({ ...before, messages: [...before.messages.slice(0, keep), message, { ...reply, status }] });

  const body: Completion = {
    prompt,
    attachments,
    messageId: message.id,
    replyId: reply.id,
    keep,
    kind,
    projectId: before.projectId,
    incognito,
  };
  const organisation = /lastActiveOrg=([^;]+)/.exec(document.cookie)?.[1] ?? 'none';
  inFlight = new AbortController();
  const answer = fetch(`/api/organizations/${organisation}/chat_conversations/${id}/completion`, {
    method: 'POST',
    body: JSON.stringify(body),
    signal: inFlight.signal,
  });
  update({ error: '' });
  show('pending');

  const response = await answer.catch(() => undefined);
  if (!response?.ok) {
    putChat(before);
    update({ error: 'Your message could not be sent. Try again.' });
    return false;
  }
  const getsAddress = view.kind === 'chat' && (!incognito || isMerged());
  if (before.messages.length === 0 && getsAddress && getState().view === view) {
    history.pushState(null, '', `/chat/${id}${incognito ? '?incognito' : ''}`);
    update({ view: { ...view, draftKey: location.pathname } });
  }
  try {
    for await (const piece of readPieces(response)) {
      reply.text += piece;
      show('streaming');
    }
  } catch {
    // Stopped by the user: what has arrived stays.
  }
  show(undefined);
  return true;
}
