import { runCommand } from './command';
import { composerAt, findComposer, frameOf, isEarlyComposer, isMenuLikelyOpen } from './composer';
import { findSendButton } from './send-button';
import type { Gesture } from './site';

const IME_KEY_CODE = 229;
/** In a window about 500 px wide the site makes Enter a newline. */
const NARROW_WIDTH = 640;

export function isSendKey(event: KeyboardEvent): boolean {
  return event.key === 'Enter' && !event.shiftKey && !event.isComposing && event.keyCode !== IME_KEY_CODE;
}

export function readGesture(event: Event): Gesture | undefined {
  if (event instanceof KeyboardEvent) {
    const composer = isSendKey(event) ? composerAt(event.target) : undefined;
    if (!composer) return undefined;
    const kind = event.ctrlKey || event.metaKey || event.altKey ? 'modified-enter' : 'enter';
    return { kind, event, composer, isDoubtful: isEarlyComposer(composer) || isMenuLikelyOpen(composer) };
  }
  const button = event.target instanceof Element ? event.target.closest('button') : null;
  const composer = button ? findComposer() : undefined;
  if (!composer) return undefined;
  const isSend = button === findSendButton(composer);
  if (!isSend && !frameOf(composer).contains(button)) return undefined;
  return { kind: 'click', event, composer, isDoubtful: !isSend || !composer.isContentEditable };
}

/** Does again what the user did, with the same modifiers, so that the site decides what it means. */
export function replay({ event }: Gesture, composer: HTMLElement): void {
  if (!(event instanceof KeyboardEvent)) {
    const clicked = event.target instanceof Element ? event.target.closest('button') : null;
    (findSendButton(composer) ?? clicked)?.click();
    return;
  }
  const { key, code, keyCode, which, ctrlKey, metaKey, altKey } = event;
  const init = { key, code, keyCode, which, ctrlKey, metaKey, altKey };
  const before = composer.innerHTML;
  const isUnhandled = composer.dispatchEvent(
    new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true, composed: true }),
  );
  // The browser gives a made-up key no default action, and the real one would have broken the line.
  const breaksLine = isUnhandled && !(ctrlKey || metaKey || altKey) && composer.innerHTML === before;
  if (breaksLine && document.activeElement === composer) runCommand('insertParagraph');
}

/** Where the site is known to answer Enter with a new line. */
export function mayBreakLine(composer: HTMLElement): boolean {
  return innerWidth <= NARROW_WIDTH || composer.querySelector('li, pre, blockquote') !== null;
}

export function isSiteLinkClick({ target, ctrlKey, metaKey, shiftKey }: MouseEvent): boolean {
  const link = target instanceof Element ? target.closest('a') : null;
  return link?.origin === location.origin && link.target !== '_blank' && !(ctrlKey || metaKey || shiftKey);
}
