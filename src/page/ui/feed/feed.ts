import { describeError } from '../../../ui/errors';
import { Emitter } from '../../emitter';

export interface Action {
  label: string;
  /** The entry goes once this has succeeded. */
  run(): unknown;
}

/** One line above the composer: a receipt, an offer or a notice. */
export interface Entry {
  /** An entry replaces the one with the same id. */
  id: string;
  /** What happened, such as "Saved:". */
  lead: string;
  /** The memory's own words. */
  text?: string;
  /** What `text` was said in response to. */
  context?: string;
  /** Whom `text` is about. */
  about?: string;
  /** What `text` replaced. */
  before?: string;
  remark?: string;
  question?: { text: string; answers: Action[] };
  isWarning?: boolean;
  /** The ids of the entries that it sums up. They show only when it is opened, and go with it. */
  parts?: string[];
  /** It waits for the user, and never goes by itself. */
  stays?: boolean;
  actions?: Action[];
  /** Offers to edit `text`. */
  onEdit?(text: string): Promise<unknown>;
}

const changed = new Emitter();
let entries: Entry[] = [];

function publish(next: Entry[]): void {
  entries = next;
  changed.emit();
}

export const feed = {
  entries: () => entries,
  post(entry: Entry): void {
    const isKnown = entries.some(({ id }) => id === entry.id);
    publish(isKnown ? entries.map((old) => (old.id === entry.id ? entry : old)) : [...entries, entry]);
  },
  remove(entry: Entry): void {
    if (entries.includes(entry))
      publish(entries.filter((other) => other !== entry && !entry.parts?.includes(other.id)));
  },
  /** Takes entries out of any summary, so that what next happens to them is seen. */
  release(ids: readonly string[]): void {
    publish(
      entries.map((entry) =>
        entry.parts ? { ...entry, parts: entry.parts.filter((id) => !ids.includes(id)) } : entry,
      ),
    );
  },
  clear: () => publish([]),
  subscribe: changed.on,
};

/** Says why an action failed, if it does. Resolves to whether it succeeded. */
export async function attempt(action: () => unknown): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    feed.post({ id: 'error', lead: describeError(error), isWarning: true });
    return false;
  }
}
