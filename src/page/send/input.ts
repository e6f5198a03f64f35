import { site } from '../../site';
import { isCharacterKey, isModifierKey } from '../user-input';
import type { Input } from './machine';

/** What real input during a send is to the machine. Undefined for an event that only leads up to another. */
export function readInput(event: Event): Input | undefined {
  if (event instanceof InputEvent && event.inputType === 'insertText' && event.data) {
    if (event.cancelable && site.composer.at(event.target)) return { type: 'typing', text: event.data };
  }
  const mayBeGesture = event.type === 'keydown' || event.type === 'click' || event.type === 'pointerdown';
  if (mayBeGesture && site.input.readGesture(event)?.isDoubtful === false) {
    return event.type === 'pointerdown' ? undefined : { type: 'repeat' };
  }
  if (event instanceof KeyboardEvent && (isModifierKey(event) || isCharacterKey(event))) return undefined;
  return { type: 'interruption' };
}
