import { MARKS } from './selectors';

/** A menu this close to the composer is one of its own. */
const NEAR = 24;

function isNear(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && a.right > b.left && a.top < b.bottom + NEAR && a.bottom > b.top - NEAR;
}

/** A dialog of the site's covers the composer, or a menu is open beside it. We must not lie over either. */
export function isOverlaid(frame: HTMLElement): boolean {
  const box = frame.getBoundingClientRect();
  const onTop = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
  // Our own layer is a sibling of the body.
  const isSites = onTop !== null && document.body.contains(onTop);
  if (isSites && !frame.contains(onTop) && !onTop.contains(frame)) return true;
  return [...document.querySelectorAll(MARKS.openMenu)].some(
    (menu) => menu.checkVisibility({ visibilityProperty: true }) && isNear(menu.getBoundingClientRect(), box),
  );
}
