import { site } from '../../site';

export const focusComposer = (): void => site.composer.find()?.focus();

/** The control that has the focus in the same host as `node`. */
export const focusedNear = (node: Element): Element | null =>
  (node.getRootNode() as ShadowRoot).activeElement;

/** Moves the focus along the controls within `parent`, round and round. */
export function stepFocus(parent: Element | null, step: 1 | -1, controls = 'button, iframe'): void {
  if (!parent) return;
  const stops = [...parent.querySelectorAll<HTMLElement>(controls)];
  const current = stops.indexOf(focusedNear(parent) as HTMLElement);
  const next = stops.at(current < 0 && step < 0 ? -1 : (current + step) % stops.length);
  (next instanceof HTMLIFrameElement
    ? next.contentDocument?.querySelector<HTMLElement>('.entry')
    : next
  )?.focus();
}
