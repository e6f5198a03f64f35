import { frameOf, isBusy } from './composer';
import { find, isLive, MARKS } from './selectors';

/** The buttons that were usable when the composer was last empty. Send is never among them. */
let idleButtons: Set<string> | undefined;

const signatureOf = (button: HTMLElement): string => `${button.dataset.testid}|${button.ariaLabel}`;

function isEnabled(button: HTMLElement): boolean {
  return !button.matches(':disabled, [aria-disabled="true"]');
}

function usableButtons(composer: HTMLElement): HTMLElement[] {
  return [...frameOf(composer).querySelectorAll('button')].filter(
    (button) => isLive(button) && isEnabled(button) && !button.matches(MARKS.neverSend),
  );
}

/** Call while the composer is empty, so that Send can be found with no test id and in any language. */
export function noteIdleButtons(composer: HTMLElement): void {
  if (!idleButtons || !isBusy()) idleButtons = new Set(usableButtons(composer).map(signatureOf));
}

/** "The last button" is the voice or model control, so the last resort is the one that text made usable. */
export function findSendButton(composer: HTMLElement): HTMLElement | undefined {
  const named = find('send');
  if (named || !idleButtons) return named;
  return usableButtons(composer).findLast((button) => !idleButtons?.has(signatureOf(button)));
}

export function isSendUsable(composer: HTMLElement): boolean {
  const button = findSendButton(composer);
  return button !== undefined && isEnabled(button);
}
