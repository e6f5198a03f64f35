/**
 * For a button that deletes. The first click of a double click can move the page, which puts a button that
 * the user never aimed at under the second.
 */
export const unlessSecondClick = (action: () => unknown) => (event: MouseEvent) => {
  if (event.detail !== 2) action();
};
