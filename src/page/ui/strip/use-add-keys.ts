import { useLayoutEffect } from 'preact/hooks';
import { addKeyDigit } from '../shortcut';
import type { Item } from './items';

/** Lets one key add each of the offers on show, without the caret leaving the composer. */
export function useAddKeys(offers: readonly Item[]): void {
  useLayoutEffect(() => {
    if (offers.length === 0) return;
    function onKey(event: KeyboardEvent) {
      const digit = addKeyDigit(event);
      const offer = digit && offers[digit - 1];
      if (!offer || event.isComposing) return;
      event.preventDefault();
      event.stopPropagation();
      // The next offer takes its number, so a key that is held would add them all.
      if (!event.repeat) offer.toggle?.();
    }
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, [offers]);
}
