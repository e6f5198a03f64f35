import { useEffect, useRef } from 'preact/hooks';
import { inPage as t } from '../../i18n/strings';
import { onKeys } from '../../ui/keys';
import { useUpdates } from '../../ui/kit/use-updates';
import type { PageSession } from '../session';
import { activeTab } from './context';
import { Controls } from './controls';
import { FeedList } from './feed/feed-list';
import { focusComposer, stepFocus } from './focus';
import { SelectionOffer } from './selection';
import { isShortcut } from './shortcut';
import { useFocusReturn } from './use-focus-return';
import { usePlacement } from './use-placement';

/** The shortcut goes to the first of these that is there. */
const FIRST_STOPS = ['.offer button', '.pill button', '.news button', 'button'];

/** All that floats beside the composer. It takes no room in the page, so nothing there ever moves for it. */
export function Dock({ session, host }: { session: PageSession; host: Element }) {
  useUpdates(session);
  const placement = usePlacement();
  const dock = useRef<HTMLElement>(null);
  useFocusReturn(dock);

  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (!isShortcut(event)) return;
      const stop = FIRST_STOPS.map((controls) => dock.current?.querySelector<HTMLElement>(controls)).find(
        Boolean,
      );
      if (!stop) return;
      event.preventDefault();
      event.stopPropagation();
      stop.focus();
    }
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, []);

  const forward = () => stepFocus(dock.current, 1);
  const back = () => stepFocus(dock.current, -1);
  const keys = {
    ArrowRight: forward,
    ArrowDown: forward,
    ArrowLeft: back,
    ArrowUp: back,
    Escape: focusComposer,
  };
  const tab = activeTab(session);
  return (
    <section
      ref={dock}
      class={`dock ${placement?.side ?? 'unplaced'}`}
      style={placement?.style}
      aria-label={t.region}
      onKeyDown={onKeys(keys)}
    >
      <SelectionOffer session={session} host={host} />
      {tab ? (
        <Controls session={session} tab={tab} host={host} isPlaced={placement !== undefined} />
      ) : (
        <FeedList />
      )}
    </section>
  );
}
