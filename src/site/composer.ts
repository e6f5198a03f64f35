import { closest, find, findAll, isLive, MARKS, SELECTORS } from './selectors';

/** How far above the editor to look for its buttons when no frame is known. */
const FRAME_DEPTH = 6;
/** A word that may have opened the site's menu of commands or mentions. */
const MENU_WORD = /(?:^|\s)[/@][\w-]*$/;

let known: HTMLElement | undefined;

/** The rich-text box in which the next message is written. */
export function findComposer(): HTMLElement | undefined {
  if (known && isLive(known)) return known;
  const boxes = findAll('composer').filter((box) => !box.closest('[role="dialog"]'));
  known = boxes.findLast((box) => box.checkVisibility()) ?? boxes.at(-1);
  return known;
}

/** The composer that holds an event's target, or the plain box that stands in for it until the page is ready. */
export function composerAt(target: EventTarget | null): HTMLElement | undefined {
  if (!(target instanceof HTMLElement)) return undefined;
  if (isEarlyComposer(target)) return target;
  if (!target.isContentEditable) return undefined;
  if (!known?.contains(target)) known = undefined;
  const composer = findComposer();
  return composer?.contains(target) ? composer : undefined;
}

/** The composer that an input event goes to. The site pulls in keys and pastes that are made outside any field. */
export function composerFedBy({ type, target }: Event): HTMLElement | undefined {
  const isPulled = (type === 'keydown' || type === 'paste') && target === document.body;
  return isPulled ? findComposer() : composerAt(target);
}

export function isEarlyComposer(element: Element): boolean {
  return element.matches(SELECTORS.earlyComposer.join());
}

/** The box round the editor and its buttons. */
export function frameOf(composer: HTMLElement): HTMLElement {
  const frame = closest('composerFrame', composer);
  if (frame) return frame;
  let box = composer;
  for (let depth = 0; depth < FRAME_DEPTH && box.parentElement && !box.querySelector('button'); depth++) {
    box = box.parentElement;
  }
  return box;
}

/** What in-page UI lines up with. */
export function findComposerAnchor(): HTMLElement | undefined {
  const composer = findComposer();
  return composer && frameOf(composer);
}

/** Claude is still replying, so the site drops or queues a send. */
export function isBusy(): boolean {
  return find('busy') !== undefined;
}

/** Enter may be meant for a menu. The site's has unknown markup, so the word at the caret counts too. */
export function isMenuLikelyOpen(composer: HTMLElement): boolean {
  if (composer.matches('[aria-expanded="true"], [aria-activedescendant]:not([aria-activedescendant=""])')) {
    return true;
  }
  const selection = getSelection();
  const caret = selection?.focusNode;
  const beforeCaret = caret instanceof Text ? caret.data.slice(0, selection?.focusOffset) : '';
  if (MENU_WORD.test(beforeCaret)) return true;
  const hasTrigger = /(?:^|\s)[/@]/.test(beforeCaret);
  return hasTrigger && [...document.querySelectorAll(MARKS.openMenu)].some((menu) => menu.checkVisibility());
}
