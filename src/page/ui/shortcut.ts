/** On a Mac, Option+M types a character. */
const isMac = navigator.userAgent.includes('Macintosh');

export const SHORTCUT_NAME = isMac ? 'Ctrl+M' : 'Alt+M';

const hasModifier = ({ isTrusted, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  isTrusted && ctrlKey === isMac && altKey !== isMac && !metaKey;

/** The key that takes the focus from the composer to our controls. */
export function isShortcut(event: KeyboardEvent): boolean {
  return hasModifier(event) && event.code === 'KeyM' && !event.shiftKey;
}

/** With Shift, since Alt and a digit alone switch tabs on Linux. */
export const addKeyName = (digit: number): string => `${isMac ? 'Ctrl' : 'Alt'}+Shift+${digit}`;

/** The number, from 1 to 9, of the offer that a key adds. */
export function addKeyDigit(event: KeyboardEvent): number | undefined {
  const digit = hasModifier(event) && event.shiftKey && /^Digit([1-9])$/.exec(event.code)?.[1];
  return digit ? Number(digit) : undefined;
}
