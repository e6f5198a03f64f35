import type { Place } from '../chat/turn';
import type { Speaker } from '../memory/record';

/** One mounted message. The transcript is virtualised, so most of a long chat has none. */
export interface Row {
  speaker: Speaker;
  /** The site's node that holds the message's text. */
  element: HTMLElement;
}

/** A key press or click that may send the draft. Only the site knows whether it will. */
export interface Gesture {
  kind: 'enter' | 'modified-enter' | 'click';
  event: Event;
  composer: HTMLElement;
  /** It may mean something else, or the box can't take a block: watch what follows, but leave it alone. */
  isDoubtful: boolean;
}

/** `refused` leaves the draft as it was. `damaged` means that it couldn't be put back, and must not be sent. */
export type Insertion = 'inserted' | 'refused' | 'damaged';

export type ProjectStatus = 'known' | 'loading' | 'unknown';
export type Theme = 'light' | 'dark';

/** All that `page/` may know of a chat site. A `watch…` returns a way to stop. */
export interface Site {
  place: SitePlace;
  composer: SiteComposer;
  input: SiteInput;
  transcript: SiteTranscript;
  /** A draft or a message as it was typed. */
  readText(element: Element): string;
  /** Calls back soon after the page or its address changes, and never while they are still. */
  watch(listener: () => void): () => void;
  theme(): Theme;
  watchTheme(listener: (theme: Theme) => void): () => void;
  /** The page's structure, for a bug report. It holds nothing private. */
  describe(): string;
}

interface SitePlace {
  /** Undefined when logged out. */
  account(): string | undefined;
  /** As the page shows them, if it does. */
  accountName(): string | undefined;
  projectName(projectId: string): string | undefined;
  /** What the address says. Undefined wherever we must do nothing, as in incognito. */
  route(): Place | undefined;
  /** Adds a chat's project to its route. Call it on every change of the page. */
  withProject(route: Place): Place;
  /** Whether the last `withProject` had the project right, also if it gave none. */
  projectStatus(): ProjectStatus;
  /** For a chat whose project, or lack of one, is known from where it began. */
  noteProject(chatId: string, projectId: string | undefined): void;
  /** False just after a switch, while the page still shows the last chat. */
  showsChat(chatId: string): boolean;
  /** With no page load. False if the page offers no way. */
  openNewChat(projectId: string | undefined): boolean;
}

interface SiteComposer {
  find(): HTMLElement | undefined;
  /** The box that holds an event's target. */
  at(target: EventTarget | null): HTMLElement | undefined;
  /** The box that an input event goes to, wherever it was made. */
  fedBy(event: Event): HTMLElement | undefined;
  /** The plain box that takes input until the page is ready. */
  isEarly(box: Element): boolean;
  /** The frame round the box and its buttons, which our UI lines up with. */
  frame(): HTMLElement | undefined;
  /** A dialog or menu of the site's lies over or beside the frame. */
  isOverlaid(frame: HTMLElement): boolean;
  /** Claude is still replying, so the site drops or queues a send. */
  isBusy(): boolean;
  /** A usage limit stands in the box's place. */
  isAtLimit(): boolean;
  hasSend(box: HTMLElement): boolean;
  isSendUsable(box: HTMLElement): boolean;
  /** Call just before the first input in an empty box, which shows which button is Send and how far the site lags. */
  noteFirstInput(box: HTMLElement): void;
  isMeasuringLag(): boolean;
  /** How long the site takes to see a change to the box; 0 if unknown. */
  lagMs(): number;
  /** It has been seen to follow the box within the same task. */
  hasNoLag(): boolean;
  /** These two take only microtasks, so they end before the page's next event listener runs. */
  prependBlock(box: HTMLElement, block: string): Promise<Insertion>;
  removeBlock(box: HTMLElement): Promise<void>;
  /** Cheap enough to ask on every change of the page. */
  mayStartWithBlock(box: HTMLElement): boolean;
  /** The last insertion read back well, yet its block didn't go. */
  distrustLastMethod(): void;
  /** Types at the caret. */
  type(text: string): void;
}

interface SiteInput {
  readGesture(event: Event): Gesture | undefined;
  /** Does again what the user did, so that the site decides what it means. */
  replay(gesture: Gesture, box: HTMLElement): void;
  isSendKey(event: KeyboardEvent): boolean;
  /** The site is known to answer Enter here with a new line. */
  mayBreakLine(box: HTMLElement): boolean;
  /** It leads elsewhere on the site, in this tab. */
  isLinkClick(event: MouseEvent): boolean;
  /** We are editing the box, so an input event now isn't the user's, even if it is trusted. */
  isOurs(): boolean;
}

interface SiteTranscript {
  /** The chat on show, where the site says so. */
  chatId(): string | undefined;
  titleOf(chatId: string): string | undefined;
  rows(): Row[];
  /** A user's message with any block of ours, or a reply without its thinking. */
  read(row: Row): string;
  /** Still in the page, and not in a chat that was left. */
  isLive(element: Element): boolean;
  /** Undefined when the site doesn't say. */
  isStreaming(row: Row): boolean | undefined;
  /** An id that outlasts a remount, where the site has one. */
  keyOf(row: Row): string | undefined;
  /** Counts the user's messages from 1. A reply has its question's number. */
  turnAt(element: Element): number;
  nextTurn(rows: Row[]): number;
  /** Calls back at once when rows may have changed, but not for typing or a reply's next words. */
  watchRows(listener: () => void): () => void;
  /** Every message of the user in the chat, without our blocks. It may scroll. */
  readUserTurns(): Promise<{ turn: number; text: string }[]>;
  /** Scrolls to the turn that the address names, if any. */
  showLinkedTurn(): Promise<void>;
  /** Undefined unless the selection lies within one message. */
  sourceOf(selection: Selection): { speaker: Speaker; turn: number } | undefined;
  /** The selection is in an opened file or an artifact. */
  isBesideChat(selection: Selection): boolean;
  /** The box in which a sent message is being edited, if `element` is that box or a button beside it. */
  editBoxAt(element: Element): HTMLTextAreaElement | undefined;
  turnOfEditBox(box: Element): number;
  /** The box that clamps a long message; the message itself if none does. */
  clampOf(message: HTMLElement): HTMLElement;
  /** For a clamped message whose text now fits: the box, and its "Show more" and fade. */
  needlessClamp(message: HTMLElement): { box: HTMLElement; parts: Element[] } | undefined;
}
