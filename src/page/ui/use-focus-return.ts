import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import { focusComposer } from './focus';

/** When a control of ours goes away while it has the focus, the focus returns to the composer. */
export function useFocusReturn(parent: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = parent.current;
    if (!element) return;
    let focused: Element | undefined;
    element.addEventListener('focusin', ({ target }) => {
      focused = target as Element;
    });
    // Some browsers also fire this just before they remove the control.
    element.addEventListener('focusout', ({ target }) =>
      queueMicrotask(() => {
        if (focused === target && focused?.isConnected) focused = undefined;
      }),
    );
    const removals = new MutationObserver(() => {
      if (!focused || focused.isConnected) return;
      focused = undefined;
      if (document.activeElement === document.body) focusComposer();
    });
    removals.observe(element, { childList: true, subtree: true });
    return () => removals.disconnect();
  }, [parent]);
}
