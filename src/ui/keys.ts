/** The key code of a key that an IME took, including the Enter that ends a composition. */
const IME_KEY_CODE = 229;
const MOVING_KEY = /^(Arrow|Page)/;

/** `Mod` is Ctrl or ⌘. */
function nameOf(event: KeyboardEvent): string {
  const modifiers = [
    (event.ctrlKey || event.metaKey) && 'Mod',
    event.altKey && 'Alt',
    event.shiftKey && event.key.length > 1 && 'Shift',
  ];
  return [...modifiers.filter(Boolean), event.key].join('+');
}

/**
 * Makes a keydown handler from keys such as `Enter` or `Mod+z`. Keys are ignored during IME input, and only
 * those that move repeat: holding Delete must not empty a list.
 */
export function onKeys(handlers: Record<string, (() => unknown) | undefined>) {
  return (event: KeyboardEvent): void => {
    const handler = handlers[nameOf(event)];
    if (!handler || event.isComposing || event.keyCode === IME_KEY_CODE) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat || MOVING_KEY.test(event.key)) handler();
  };
}

/** Whether a key press belongs to a text field. */
export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && target.matches('textarea, select, input:not([type=checkbox])');
