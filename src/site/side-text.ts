import { findComposer } from './composer';
import { mountedRows } from './transcript';

/** A selection that touches no message and no draft, such as one in an opened file or an artifact. */
export function isBesideChat(selection: Selection): boolean {
  const start = selection.anchorNode;
  const element = start instanceof HTMLElement ? start : start?.parentElement;
  if (!element || element.isContentEditable || element.closest('nav, header, h1, button')) return false;
  const parts = [findComposer(), ...mountedRows().map((row) => row.element)];
  return !parts.some((part) => part && selection.getRangeAt(0).intersectsNode(part));
}
