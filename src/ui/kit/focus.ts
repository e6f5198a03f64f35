/** A ref for a control that takes the focus when it appears. `autofocus` works only as a page loads. */
export function focusOnMount(element: HTMLElement | null): void {
  element?.focus();
}
