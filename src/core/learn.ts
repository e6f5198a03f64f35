import type { ForgetRequest, Reading } from '../judge/judge';
import type { Provenance } from '../memory/candidate';
import { affirmedAt } from '../memory/history';
import type { Outcome } from '../memory/reconcile';
import type { Memory } from '../memory/record';
import { close } from '../memory/transitions';
import type { Models } from '../models/models';
import type { Edit } from './edit';
import { type Arrival, isKnown, passOver, takeIn, withVectors } from './intake';
import { paced } from './paced';
import { rewrite } from './rewrite';
import type { Store } from './store';
import { findFinishedTodo, findForgetTargets, findReportedTodos, type TurnPlace } from './targets';

/** A turn as the judge read it, with where it was said. */
export interface ReadTurn
  extends Pick<Reading, 'candidates'>,
    Partial<Pick<Reading, 'forget' | 'done' | 'corrects'>> {
  provenance: Provenance;
  /** What its chat was about. */
  subject?: string;
  /** Its date is a guess. */
  isUndated?: boolean;
  /** The source key of the message that it edits away. */
  retractsKey?: string;
}

/** What became of one memory. `may-forget` changed nothing: the user is to be asked. */
export interface Effect {
  kind: Outcome['kind'] | 'forgotten' | 'done' | 'may-forget';
  memory: Memory;
  previous?: Memory;
  /** Undoes this effect alone. An import is undone as a whole, and has none. */
  undo?: string;
}

interface LearnOptions {
  /** `live` was said just now. `old-chat` is read from the page, which shows no dates. `import` is from a file. */
  from: 'live' | 'old-chat' | 'import';
  models: Models | undefined;
  /** Runs first in the change, and may add to it. If it gives false, nothing is learnt. */
  begin?(edit: Edit): boolean | Promise<boolean>;
}

interface Prepared extends ReadTurn {
  arrivals: Arrival[];
  /** A live request's targets, which are found by meaning and so ahead of the change. */
  targets?: Memory[];
}

const placeOf = ({ provenance: { chatId, projectId, turn = 0 }, subject }: ReadTurn): TurnPlace => ({
  chatId,
  projectId,
  turn,
  chatSubject: subject,
});

function arrivalsOf(store: Store, turn: ReadTurn, { from }: LearnOptions): Arrival[] {
  const { provenance, isUndated, corrects } = turn;
  return turn.candidates.flatMap((candidate) => {
    const arrival = { candidate, provenance, isUndated, corrects };
    if (from !== 'live') return isKnown(store, arrival) ? [] : arrival;
    // A turn is queued once, so words that the chat has held before are being said anew. Only deleted ones stay out.
    const isDeleted = store.tombstones.covers({ key: provenance.key, span: candidate.span });
    return { ...arrival, isRequested: candidate.explicit || !isDeleted };
  });
}

/** All that needs the encoder, so that no other change waits on it. */
async function prepare(store: Store, turns: readonly ReadTurn[], options: LearnOptions): Promise<Prepared[]> {
  const { from, models } = options;
  const ofTurns = turns.map((turn) => arrivalsOf(store, turn, options));
  const embedded = await withVectors(ofTurns.flat(), models);
  const prepared: Prepared[] = [];
  for (const [row, turn] of turns.entries()) {
    const request = from === 'live' ? turn.forget : undefined;
    const targets = request && (await findForgetTargets(store.index, request, placeOf(turn), models));
    prepared.push({ ...turn, targets, arrivals: embedded.splice(0, ofTurns[row]?.length) });
  }
  return prepared;
}

/** One run through the turns, inside `mutate`. */
class Pass {
  readonly effects: Effect[] = [];

  constructor(
    private readonly store: Store,
    private readonly edit: Edit,
    private readonly from: LearnOptions['from'],
  ) {}

  async learn(turn: Prepared): Promise<void> {
    const { chatId = '', batchId } = turn.provenance;
    if (turn.forget) await this.forget(turn, turn.forget);
    // A report that has closed a to-do has done its work, and is no fact to keep.
    const hasClosed = turn.done !== undefined && (await this.finish(turn, turn.done));
    const spent = turn.arrivals.filter(({ candidate }) => hasClosed && candidate.isReport);
    if (batchId) passOver(this.store, this.edit, spent, batchId);

    const arrivals = turn.arrivals.filter((arrival) => !spent.includes(arrival));
    const takeAll = () =>
      arrivals.flatMap((arrival) => this.step(() => takeIn(this.store, this.edit, arrival)));
    const key = turn.retractsKey;
    if (!key) this.effects.push(...takeAll());
    else {
      const effects = rewrite(this.edit, arrivals, { chatId, key }, takeAll);
      this.effects.push(...effects.filter(({ kind }) => kind !== 'duplicate'));
    }
  }

  /** The store has moved on since an old request, which reaches only what is known to have been said by then. */
  private reaches({ provenance }: ReadTurn, memory: Memory): boolean {
    if (this.from === 'live') return this.store.lookup(memory.id)?.state === memory.state;
    if (this.from === 'import') return affirmedAt(memory) <= provenance.at;
    return this.edit.isNew(memory.id);
  }

  private async forget(turn: Prepared, request: ForgetRequest): Promise<void> {
    const found =
      turn.targets ?? (await findForgetTargets(this.store.index, request, placeOf(turn), undefined));
    const withdrawal = { chatId: turn.provenance.chatId ?? '', topic: request.topic };
    for (const memory of found.filter((target) => this.reaches(turn, target))) {
      if (request.unsure) this.effects.push({ kind: 'may-forget', memory });
      else this.close(memory, withdrawal);
    }
  }

  /** Gives whether the report has closed a to-do, now or when its turn was first seen. */
  private async finish(turn: ReadTurn, report: string): Promise<boolean> {
    const { index } = this.store;
    const todo = await findFinishedTodo(index, report, placeOf(turn));
    const closes = todo !== undefined && this.reaches(turn, todo);
    if (closes) this.close(todo);
    if (closes || this.from === 'live') return closes;
    return (await findReportedTodos(index, report, placeOf(turn), 'done')).length > 0;
  }

  private close({ id }: Memory, withdrawal?: Memory['withdrawal']): void {
    const { edit } = this;
    const effects = this.step(() => {
      edit.apply(close(id, edit.lookup, Date.now(), withdrawal));
      return { kind: withdrawal ? 'forgotten' : 'done', memory: edit.lookup(id) as Memory };
    });
    this.effects.push(...effects);
  }

  private step(act: () => Effect | undefined): Effect[] {
    this.edit.beginStep();
    const effect = act();
    if (!effect) return [];
    const { kind, memory, previous } = effect;
    return [{ kind, memory, previous, undo: this.from === 'import' ? undefined : this.edit.undoToken() }];
  }
}

/**
 * The one way in. For each turn in order: forgets what it asks to, closes the to-do that it reports, and reconciles
 * its candidates with the store. All is one change. Undefined if `begin` refused it.
 */
export async function learn(
  store: Store,
  turns: readonly ReadTurn[],
  options: LearnOptions,
): Promise<Effect[] | undefined> {
  await store.loaded();
  const prepared = await prepare(store, turns, options);
  return store.mutate(async (edit) => {
    if (options.begin && !(await options.begin(edit))) return undefined;
    const pass = new Pass(store, edit, options.from);
    for await (const turn of paced(prepared)) await pass.learn(turn);
    return pass.effects;
  });
}
