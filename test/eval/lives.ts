import { composePreview } from '../../src/chat/compose';
import type { Note } from '../../src/chat/preview';
import { Store } from '../../src/core/store';
import { modelJudge } from '../../src/judge/model/judge';
import { words } from '../../src/lang/words';
import { recall } from '../../src/recall/recall';
import { play } from './play';
import { type Figures, median, type Run, share } from './recall';

/** A note that goes with more than this share of a person's asks is a standing one. */
const NEARLY_EVERY = 0.8;
const MAX_STANDING = 3;

interface LifeTurn {
  say: string;
  /** Claude's answer to `say`. */
  reply?: string;
  /** Strings that a good memory of this turn holds. */
  keep?: string[];
  /** Earlier keys that this turn makes untrue. */
  ends?: string[];
}

export interface Life {
  id: string;
  lang: string;
  chats: LifeTurn[][];
  asks: { say: string; needs: string[]; may?: string[] }[];
}

type Worded = { text: string };
type Mark = (figure: string, isSo: boolean, error?: string | false) => void;

const holds = ({ text }: Worded, key: string) => text.toLowerCase().includes(key.toLowerCase());
const isHeld = (among: readonly Worded[], key: string) => among.some((one) => holds(one, key));
const list = (all: readonly Worded[]) => all.map(({ text }) => text).join(' ¦ ');

/** It holds a key that the turn ends, and none of those that replace it. */
const isStaleBy = (one: Worded, { ends = [], keep = [] }: LifeTurn) =>
  ends.some((key) => holds(one, key)) && !keep.some((key) => holds(one, key));

/** Plays the chats into an empty store, and marks what it holds at each change and at the end. */
async function live({ chats }: Life, store: Store, { models }: Run, mark: Mark): Promise<Worded[]> {
  const inState = (wanted: string) => [...store.index.all()].filter(({ state }) => state === wanted);
  for (const chat of chats) {
    const turns = chat.map(({ say }, at) => ({ text: say, previousReply: chat[at - 1]?.reply }));
    await play(store, { turns }, models);
  }
  const turns = chats.flat();
  const active = inState('active');
  const keys = turns.flatMap(({ keep = [] }) => keep);
  const ended = turns.flatMap(({ ends = [] }) => ends);
  for (const turn of turns) {
    const { say, keep = [], ends = [] } = turn;
    for (const key of keep.filter((one) => !ended.includes(one))) {
      const { state = 'missed' } = [...store.index.all()].find((one) => holds(one, key)) ?? {};
      mark('kept', isHeld(active, key), !isHeld(active, key) && `${state} [${key}] ${say}`);
      mark('wronglyReplaced', !isHeld(active, key) && isHeld(inState('superseded'), key));
    }
    if (ends.length === 0) continue;
    const stale = active.filter((one) => isStaleBy(one, turn));
    const latest = keep.filter((key) => !ended.includes(key));
    const isChanged =
      stale.length === 0 && (latest.length === 0 || latest.some((key) => isHeld(active, key)));
    mark('changed', isChanged, !isChanged && `${say} ⇒ ${list(stale)}`);
  }
  for (const memory of active) {
    const isJunk = !keys.some((key) => holds(memory, key));
    mark('junk', isJunk, isJunk && `${memory.confidence} ${memory.text}`);
  }
  return active;
}

async function ask(
  { asks, chats }: Life,
  { index, lookup }: Store,
  { models }: Run,
  mark: Mark,
): Promise<void> {
  const isStale = (note: Note) => chats.flat().some((turn) => isStaleBy(note, turn));
  const answers = [];
  for (const { say: draft, needs, may = [] } of asks) {
    const now = Date.now();
    const { chosen, offered } = await recall(index, { draft, now, turn: 1, strictness: 0 }, models);
    const preview = composePreview({
      draft,
      matches: chosen,
      offers: offered,
      standing: index.standing(),
      lookup,
      now,
    });
    answers.push({ draft, needs, may, ...preview });
  }
  const sent = answers.flatMap(({ notes }) => notes.map(({ memoryId }) => memoryId));
  const standing = [...new Set(sent)]
    .filter((id) => sent.filter((other) => other === id).length > NEARLY_EVERY * asks.length)
    .slice(0, MAX_STANDING);
  for (const { draft, needs, may, notes, held, offered } of answers) {
    const isApt = (note: Note) => [...needs, ...may].some((key) => holds(note, key)) && !isStale(note);
    const judged = notes.filter(({ memoryId }) => !standing.includes(memoryId));
    for (const note of judged) mark('apt', isApt(note), !isApt(note) && `${draft} ⇒ ${note.text}`);
    mark('outdated', notes.some(isStale));
    if (needs.length === 0) {
      mark('quiet', judged.every(isApt));
      continue;
    }
    const missing = needs.filter((key) => !isHeld(notes, key));
    const stored = missing.map(
      (key) => [...index.all()].find((one) => holds(one, key)) ?? { text: '(not stored)' },
    );
    mark('sent', missing.length === 0, missing.length > 0 && `${draft} lacks ${list(stored)}`);
    mark(
      'offered',
      missing.every((key) => isHeld([...held, ...offered], key)),
    );
  }
}

/** Whole conversations: each person's chats go through `learn`, and then each ask opens a new chat. */
export async function evaluateLives(lives: readonly Life[], run: Run): Promise<Figures> {
  const marks = new Map<string, boolean[]>();
  const lengths: number[] = [];
  const isMixed = new Set(lives.map(({ lang }) => lang)).size > 1;
  for (const life of lives) {
    const mark: Mark = (figure, isSo, error) => {
      for (const name of isMixed ? [figure, `${life.lang}.${figure}`] : [figure])
        marks.set(name, [...(marks.get(name) ?? []), isSo]);
      if (error) run.tell(`${figure}: ${error}`);
    };
    const store = new Store(modelJudge(run.models));
    const active = await live(life, store, run, mark);
    lengths.push(...active.map(({ text }) => words(text).length));
    await ask(life, store, run, mark);
  }
  return Object.assign(
    {},
    ...[...marks].map(([name, results]) => share(name, results)),
    median('words', lengths),
  );
}
