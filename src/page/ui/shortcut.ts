/** On a Mac, Option+M types a character. */
const isMac = navigator.userAgent.includes('Macintosh');

export const SHORTCUT_NAME = isMac ? 'Ctrl+M' : 'Alt+M';

/** The key that takes the focus from the composer to our controls. */
export function isShortcut({ isTrusted, code, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  return isTrusted && code === 'KeyM' && ctrlKey === isMac && altKey !== isMac && !metaKey && !shiftKey;
}
