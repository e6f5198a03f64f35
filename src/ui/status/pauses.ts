import { useEffect, useState } from 'preact/hooks';
import type { Pause } from '../../chat/settings';
import { status as t } from '../../i18n/strings';
import { engine } from '../engine';
import { formatTime } from '../format';
import { attempt } from '../kit/toast';

/** Those of `pauses` that still hold. The view is drawn again when the next one runs out. */
export function useCurrentPauses(pauses: Pause[]): Pause[] {
  const [, redraw] = useState({});
  const current = pauses.filter(({ until }) => until === undefined || until > Date.now());
  const nextEnd = Math.min(...current.map(({ until }) => until ?? Infinity));
  useEffect(() => {
    if (nextEnd === Infinity) return;
    const timer = setTimeout(() => redraw({}), nextEnd - Date.now() + 1);
    return () => clearTimeout(timer);
  }, [nextEnd]);
  return current;
}

export const describePause = ({ scope, until }: Pause, names = t.paused): string =>
  until === undefined
    ? t.untilResumed({ paused: names[scope] })
    : t.until({ paused: names[scope], time: formatTime(until) });

const NARROWEST_FIRST = ['chat', 'project', 'account'] as const;

/** The one that Resume lifts. A wider one also covers places that the user isn't looking at. */
export const narrowest = (pauses: Pause[]): Pause | undefined =>
  NARROWEST_FIRST.flatMap((scope) => pauses.filter((pause) => pause.scope === scope))[0];

export const resume = ({ scope, id }: Pause) => attempt(() => engine.liftPause({ scope, id }));
