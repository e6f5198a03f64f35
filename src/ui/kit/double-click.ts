/**
 * The first click of a double click can move the page, which puts a button that the user never aimed at under
 * the second. So on our pages only the first click of a run presses a button.
 */
export function ignoreRepeatedClicks(): void {
  const swallow = (event: MouseEvent) => {
    if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest('button')) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('click', swallow, { capture: true });
}
