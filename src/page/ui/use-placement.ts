import { useLayoutEffect, useState } from 'preact/hooks';
import { site } from '../../site';

const GAP = 6;
const MARGIN = 12;
/** With this much room below the composer, as in an empty chat, the dock goes there and covers nothing. */
const ROOM_WANTED = 180;
const MOVES = ['resize', 'scroll', 'transitionend'];

interface Placement {
  side: 'above' | 'below';
  style: string;
}

function place(anchor: HTMLElement | undefined): Placement | undefined {
  const box = anchor?.getBoundingClientRect();
  if (!anchor || !box?.width || site.composer.isOverlaid(anchor)) return undefined;
  const { clientHeight } = document.documentElement;
  const [above, below] = [box.top, clientHeight - box.bottom];
  const side = below >= Math.min(ROOM_WANTED, above) ? 'below' : 'above';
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
      const anchor = site.composer.frame();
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

    // A streaming reply scrolls the transcript all the time, which moves no composer outside it.
    function onMove({ type, target }: Event) {
      const isElsewhere = type === 'scroll' && observed && !(target as Node).contains(observed);
      if (!isElsewhere) measure();
    }

    measure();
    const stopWatching = site.watch(measure);
    for (const type of MOVES) addEventListener(type, onMove, { capture: true, passive: true });
    return () => {
      stopWatching();
      observer.disconnect();
      for (const type of MOVES) removeEventListener(type, onMove, true);
    };
  }, []);
  return placement;
}
