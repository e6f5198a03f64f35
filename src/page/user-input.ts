import { site } from '../site';

/** Hears real input before any script of the page does. Events that a script made are never passed on. */
export function onUserInput<Type extends keyof WindowEventMap>(
  types: Type[],
  listener: (event: WindowEventMap[Type]) => void,
): void {
  for (const type of types) {
    addEventListener(type, (event) => event.isTrusted && !site.input.isOurs() && listener(event), true);
  }
}

/** The page never sees the event, and the browser doesn't act on it. */
export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function isCharacterKey(event: KeyboardEvent): boolean {
  return event.key.length === 1 && !event.ctrlKey && !event.metaKey;
}

export function isModifierKey(event: KeyboardEvent): boolean {
  return /^(?:Shift|Control|Alt|AltGraph|Meta|CapsLock)$/.test(event.key);
}
