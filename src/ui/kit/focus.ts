/** A ref for a control that takes the focus when it appears. `autofocus` works only as a page loads. */
export function focusOnMount(element: HTMLElement | null): void {
  element?.focus();
}

/** A ref for a modal dialog. */
export function openOnMount(dialog: HTMLDialogElement | null): void {
  if (dialog) queueMicrotask(() => dialog.showModal());
}

/**
 * A button often removes itself with its card or toast, and the focus would fall to the top of the page. It goes
 * to the nearest part that remains of where the user was working.
 */
export function keepFocusInPlace(): void {
  let focused: Element | undefined;
  let places: HTMLElement[] = [];
  document.addEventListener('focusin', (event) => {
    const path = event.composedPath().filter((node) => node instanceof HTMLElement);
    [focused] = path;
    if (!focused?.closest('.toasts')) places = path;
  });
  new MutationObserver(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const place = places.find((element) => element.isConnected) ?? document.querySelector('main');
    if (!place) return;
    if (place.tabIndex < 0) place.tabIndex = -1;
    place.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
