import { useLayoutEffect, useState } from 'preact/hooks';
import { watchPage } from '../../site/changes';
import { findComposerAnchor } from '../../site/composer';

const GAP = 6;
const MARGIN = 12;
/** With less room than this above the composer, as on a project's page, the dock goes below it. */
const ROOM_WANTED = 280;
const MOVES = ['resize', 'scroll', 'transitionend'];

interface Placement {
  side: 'above' | 'below';
  style: string;
}

/** A dialog of the site's lies over the composer, and we must not lie over that. */
function isCovered(anchor: HTMLElement, { left, width, top, height }: DOMRect): boolean {
  const [onTop] = document.elementsFromPoint(left + width / 2, top + height / 2);
  return !onTop || !(anchor.contains(onTop) || onTop.contains(anchor) || onTop.matches('[data-place]'));
}

function place(anchor: HTMLElement | undefined): Placement | undefined {
  const box = anchor?.getBoundingClientRect();
  if (!anchor || !box?.width || isCovered(anchor, box)) return undefined;
  const { clientHeight } = document.documentElement;
  const [above, below] = [box.top, clientHeight - box.bottom];
  const side = above >= Math.min(ROOM_WANTED, below) ? 'above' : 'below';
  const edge = side === 'above' ? `bottom:${clientHeight - box.top + GAP}px` : `top:${box.bottom + GAP}px`;
  const room = (side === 'above' ? above : below) - GAP - MARGIN;
  return { side, style: `left:${box.left}px;width:${box.width}px;${edge};max-height:${room}px` };
}

/** Where the dock goes, beside the composer. It is measured only when something may have moved. */
export function usePlacement(): Placement | undefined {
  const [placement, setPlacement] = useState<Placement>();
  useLayoutEffect(() => {
    let observed: HTMLElement | undefined;
    const observer = new ResizeObserver(measure);

    function measure() {
      const anchor = findComposerAnchor();
      if (anchor !== observed) {
        observed = anchor;
        observer.disconnect();
        // A sidebar that opens moves the composer, and resizes only one of its ancestors.
        for (let box: HTMLElement | null | undefined = anchor; box; box = box.parentElement)
          observer.observe(box);
      }
      const next = place(anchor);
      setPlacement((last) => (last?.style === next?.style ? last : next));
    }

    measure();
    const stopWatching = watchPage(measure);
    for (const type of MOVES) addEventListener(type, measure, { capture: true, passive: true });
    return () => {
      stopWatching();
      observer.disconnect();
      for (const type of MOVES) removeEventListener(type, measure, true);
    };
  }, []);
  return placement;
}
