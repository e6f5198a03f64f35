import type { Switches } from './switches';

export interface Attachment {
  name: string;
  content: string;
}

export interface Message {
  id: string;
  sender: 'human' | 'assistant';
  text: string;
  attachments?: Attachment[];
  /** Only in the page, while a reply arrives. */
  status?: 'pending' | 'streaming';
}

export interface Project {
  id: string;
  name: string;
}

export interface Chat {
  id: string;
  title: string;
  accountId?: string;
  projectId?: string;
  incognito?: boolean;
  messages: Message[];
}

/** The body of a send. */
export interface Completion {
  prompt: string;
  attachments: Attachment[];
  messageId: string;
  replyId: string;
  /** How many earlier messages stay: fewer than all for an edit or a retry. */
  keep: number;
  kind: 'send' | 'edit' | 'retry';
  projectId?: string;
  incognito: boolean;
}

/** What the server writes into the page. */
export interface Boot {
  switches: Switches;
  projects: Project[];
  chats: Chat[];
  /** A chat of anyone's, on its share page. */
  shared?: Chat;
}
