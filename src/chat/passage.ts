import type { Speaker } from '../memory/record';

/** A message as a page or a file has it. */
export interface Said {
  /** Counts the user's messages from 1. A reply has its question's number. */
  turn: number;
  speaker: Speaker;
  text: string;
  /** Absent where nobody knows: the page shows no dates. */
  at?: number;
}

/** A chat, or a part of one, as a page or a file has it: not yet cleaned or redacted. */
export interface SeenChat {
  chatId: string;
  projectId?: string;
  title?: string;
  /** Only a backup gives a `key`, since its texts are masked and would hash otherwise. */
  messages: (Said & { key?: string })[];
}

/** A stretch of one message, as it is shown and quoted. */
export interface Passage extends Said {
  /** It changes with the text, so a click never sends other words than it saw. */
  id: string;
  chatId: string;
  projectId?: string;
  title: string;
  isChecked: boolean;
}
