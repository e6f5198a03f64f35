import type { ForgetRequest, Reading } from '../judge/judge';
import type { Provenance } from '../memory/candidate';
import { erase } from '../memory/erase';
import { affirmedAt } from '../memory/history';
import { textKey } from '../memory/keys';
import { isUsersOwn } from '../memory/merge';
import type { Outcome } from '../memory/reconcile';
import type { Memory } from '../memory/record';
import { close } from '../memory/transitions';
import type { Models } from '../models/models';
import { paced } from '../util/paced';
import { applyDeletion } from './deletion';
import type { Edit } from './edit';
import {
  type Arrival,
  holdersOf,
  ingest,
  isKnown,
  sourceSpanOf,
  tombstoneSkipped,
  withVectors,
} from './ingest';
import { type EditedMessage, rewrite } from './rewrite';
import type { Store } from './store';
import { findFinishedTodo, findReportedTodos, findTargets, type Targets, type TurnPlace } from './targets';

/** A turn as the judge read it, with where it was said. */
export interface ReadTurn
  extends Pick<Reading, 'candidates'>,
    Partial<Pick<Reading, 'forget' | 'done' | 'corrects'>> {
  provenance: Provenance;
  /** What its chat was about. */
  subject?: string;
  /** Its date is a guess. */
  isUndated?: boolean;
  edits?: EditedMessage;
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
  /** The ids of the memories that the user has marked as wrong. */
  markedWrong?: ReadonlySet<string>;
  compareWith?: Arrival['compareWith'];
  /** Runs first in the change, and may add to it. If it gives false, nothing is learnt. */
  begin?(edit: Edit): boolean | Promise<boolean>;
}

interface Prepared extends ReadTurn {
  arrivals: Arrival[];
  /** A live request's targets, which are found by meaning and so ahead of the change. */
  targets?: Targets;
}

const whereSaid = ({ provenance: { chatId, projectId, turn = 0 }, subject }: ReadTurn): TurnPlace => ({
  chatId,
  projectId,
  turn,
  chatSubject: subject,
});

/**
 * Decides whether a candidate may be stored, given earlier deletions. Saying it again after a deletion overrules
 * that; importing it does not.
 */
function admit(store: Store, arrival: Arrival, { from, markedWrong }: LearnOptions): Arrival | undefined {
  if (from === 'import') return isKnown(store, arrival) ? undefined : arrival;
  const tombstones = store.tombstones.covering(sourceSpanOf(arrival));
  if (from === 'live') {
    const isDeletedSince = tombstones.some(({ at }) => at > arrival.provenance.at && at <= Date.now());
    return isDeletedSince ? undefined : { ...arrival, isRequested: true, isSaidAnew: true };
  }
  const holders = holdersOf(store, arrival);
  const isMarkedWrong = ({ id, state }: Memory) => state === 'archived' && markedWrong?.has(id);
  if (!tombstones.every(({ soft }) => soft) || !holders.every(isMarkedWrong)) return undefined;
  return { ...arrival, isRequested: true, isSaidAnew: holders.length > 0 };
}

function arrivalsOf(store: Store, turn: ReadTurn, options: LearnOptions): Arrival[] {
  const { provenance, isUndated, corrects } = turn;
  const { compareWith } = options;
  return turn.candidates
    .map((candidate) => ({ candidate, provenance, isUndated, corrects, compareWith }))
    .filter((arrival) => admit(store, arrival, options));
}

/** Does the embedding ahead of `mutate`, so that no other change waits on a model. */
async function prepare(store: Store, turns: readonly ReadTurn[], options: LearnOptions): Promise<Prepared[]> {
  const { from, models } = options;
  const ofTurns = turns.map((turn) => arrivalsOf(store, turn, options));
  const embedded = await withVectors(ofTurns.flat(), models);
  const prepared: Prepared[] = [];
  for (const [row, turn] of turns.entries()) {
    const request = from === 'live' ? turn.forget : undefined;
    const targets = request && (await findTargets(store.index, request, whereSaid(turn), models));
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
    private readonly options: LearnOptions,
  ) {}

  async learn(turn: Prepared): Promise<void> {
    const { chatId = '', batchId } = turn.provenance;
    if (turn.forget) await this.forget(turn, turn.forget);
    // A report that has closed a to-do has done its work, and is no fact to keep.
    const hasClosed = turn.done !== undefined && (await this.finish(turn, turn.done));
    const spent = turn.arrivals.filter(({ candidate }) => hasClosed && candidate.isReport);
    if (batchId) tombstoneSkipped(this.store, this.edit, spent, batchId);

    const arrivals = turn.arrivals.filter((arrival) => !spent.includes(arrival));
    const takeAll = (all: readonly Arrival[]) =>
      all.flatMap((arrival) => this.step(() => this.ingest(arrival)));
    if (!turn.edits) this.effects.push(...takeAll(arrivals));
    else {
      const effects = rewrite(this.store, this.edit, { chatId, arrivals, old: turn.edits }, takeAll);
      this.effects.push(...effects.filter(({ kind }) => kind !== 'duplicate'));
    }
  }

  private ingest(offered: Arrival): Outcome | undefined {
    const arrival = admit(this.store, offered, this.options);
    const outcome = arrival && ingest(this.store, this.edit, arrival);
    const { id = '', state } = outcome?.memory ?? {};
    if (state !== 'archived' && this.options.markedWrong?.has(id)) this.edit.eraseExamples([id]);
    return outcome;
  }

  /** Whether a request to forget or finish may touch this memory: only if that was said before the request. */
  private reaches({ provenance }: ReadTurn, memory: Memory): boolean {
    if (this.options.from === 'live') {
      // A turn may have waited for days. A date in the future only means that the clock was set back.
      const isSaidSince = affirmedAt(memory) > provenance.at && affirmedAt(memory) <= Date.now();
      return !isSaidSince && this.store.lookup(memory.id)?.state === memory.state;
    }
    if (this.options.from === 'import') return affirmedAt(memory) <= provenance.at;
    return this.edit.isNew(memory.id);
  }

  private async forget(turn: Prepared, request: ForgetRequest): Promise<void> {
    const reaches = (memory: Memory) => this.reaches(turn, memory);
    const { memories, isGuess } =
      turn.targets ?? (await findTargets(this.store.index, request, whereSaid(turn), undefined, reaches));
    const { chatId = '', key, at } = turn.provenance;
    // In an old chat there is no receipt to ask in, and a guess only withdraws.
    const mustAsk = request.unsure || (isGuess && this.options.from === 'live');
    for (const memory of memories.filter(reaches)) {
      if (mustAsk) this.effects.push({ kind: 'may-forget', memory });
      else if (request.erase && !isGuess && this.mayErase(memory)) this.erase(memory);
      else this.close(turn, memory, { chatId, topic: request.topic });
    }
    // The words that it names may be in a part of the export that is still to come.
    if (this.options.from === 'import' && memories.length === 0 && request.topic && !request.unsure)
      this.edit.apply({
        tombstones: [{ id: `forget ${key}`, at, sources: [], texts: [textKey(request.topic)] }],
      });
  }

  /** Undoing an import can't bring back what it erased, so it erases only what a file brought. */
  private mayErase(memory: Memory): boolean {
    return (
      this.options.from !== 'import' ||
      (!isUsersOwn(memory) && memory.sources.every(({ origin }) => origin === 'import'))
    );
  }

  /** Its earlier values go with it. */
  private erase(memory: Memory): void {
    const { edit } = this;
    const ids = new Set([memory.id]);
    for (const id of ids) {
      for (const earlier of edit.lookup(id)?.replaces ?? []) {
        const found = edit.lookup(earlier);
        if (found && this.mayErase(found)) ids.add(earlier);
      }
    }
    const effects = this.step(() => {
      applyDeletion(edit, erase(ids, edit.lookup, Date.now()));
      return { kind: 'forgotten', memory };
    });
    this.effects.push(...effects);
  }

  /** Gives whether the report has closed a to-do, now or when its turn was first seen. */
  private async finish(turn: ReadTurn, report: string): Promise<boolean> {
    const { index } = this.store;
    const todo = await findFinishedTodo(index, report, whereSaid(turn));
    const closes = todo !== undefined && this.reaches(turn, todo);
    if (closes) this.close(turn, todo);
    if (closes || this.options.from === 'live') return closes;
    return (await findReportedTodos(index, report, whereSaid(turn), 'done')).length > 0;
  }

  private close({ provenance }: ReadTurn, { id, state }: Memory, withdrawal?: Memory['withdrawal']): void {
    const { edit } = this;
    const closedBy = state === 'active' ? provenance.batchId : undefined;
    const effects = this.step(() => {
      edit.apply(close(id, edit.lookup, Date.now(), { withdrawal, closedBy }));
      return { kind: withdrawal ? 'forgotten' : 'done', memory: edit.lookup(id) as Memory };
    });
    this.effects.push(...effects);
  }

  private step(act: () => Effect | undefined): Effect[] {
    this.edit.beginStep();
    const effect = act();
    if (!effect) return [];
    const { kind, memory, previous } = effect;
    return [
      { kind, memory, previous, undo: this.options.from === 'import' ? undefined : this.edit.undoToken() },
    ];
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
    const pass = new Pass(store, edit, options);
    for await (const turn of paced(prepared)) await pass.learn(turn);
    return pass.effects;
  });
}
