import { type Dispatch, type StateUpdater, useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { kit as t } from '../../i18n/strings';
import { describeError } from '../errors';
import { isTyping, onKeys } from '../keys';
import { Button, IconButton } from './button';

const TOAST_MS = 10_000;

type Undo = () => Promise<unknown>;

interface Toast {
  message: string;
  isError?: boolean;
  /** The latest first. Changes made in quick succession can each be undone. */
  undos?: Undo[];
}

let show: Dispatch<StateUpdater<Toast | undefined>> = () => {};

/** One toast shows at a time. It never quotes a memory: what was deleted must leave the screen too. */
export function toast(message: string, undo?: Undo): void {
  show((shown) => ({ message, undos: undo && [undo, ...(shown?.undos ?? [])] }));
}

/** Runs a user's action. If it fails, shows why in an alert, and gives `undefined`. */
export async function attempt<Result>(action: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await action();
  } catch (error) {
    show({ message: describeError(error), isError: true });
    return undefined;
  }
}

function undoLatest([undo, ...undos]: Undo[]): void {
  show(undefined);
  void attempt(async () => {
    await undo?.();
    show({ message: t.undone, undos });
  });
}

/** Each page has one. An error stays until it is dismissed; the rest leave unless pointed at or focused. */
export function Toasts() {
  const [current, setCurrent] = useState<Toast>();
  const [held, setHeld] = useState(false);
  const undos = current?.undos?.length ? current.undos : undefined;

  useLayoutEffect(() => {
    show = (next) => {
      setCurrent(next);
      setHeld(false);
    };
  }, []);

  useEffect(() => {
    if (!current || current.isError || held) return;
    const timer = setTimeout(() => show(undefined), TOAST_MS);
    return () => clearTimeout(timer);
  }, [current, held]);

  useLayoutEffect(() => {
    if (!undos) return;
    const undoByKey = onKeys({ 'Mod+z': () => undoLatest(undos) });
    // The key undoes whichever came last, the change or some typing, wherever the focus has gone since.
    let hasTyped = false;
    const listening = new AbortController();
    const onInput = (event: Event) => {
      hasTyped ||= isTyping(event);
    };
    const onKey = (event: KeyboardEvent) => (hasTyped && isTyping(event)) || undoByKey(event);
    document.addEventListener('input', onInput, { signal: listening.signal });
    document.addEventListener('keydown', onKey, { signal: listening.signal });
    return () => listening.abort();
  }, [undos]);

  const hold = () => setHeld(true);
  const release = () => setHeld(false);
  return (
    <div
      class="toasts"
      aria-live="polite"
      onPointerEnter={hold}
      onPointerLeave={release}
      onFocusIn={hold}
      onFocusOut={release}
    >
      {current && (
        <div key={current.message} class="toast" role={current.isError ? 'alert' : 'status'}>
          <span>{current.message}</span>
          {undos && (
            <Button small look="primary" onClick={() => undoLatest(undos)}>
              {current.message === t.undone ? t.undoPrevious : t.undo}
            </Button>
          )}
          <IconButton icon="close" label={t.dismiss} onClick={() => show(undefined)} />
        </div>
      )}
    </div>
  );
}
