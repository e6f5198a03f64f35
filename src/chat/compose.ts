import { writeBlock } from '../block/block';
import { escapeText } from '../block/line';
import { WORDING, wordingLanguageOf } from '../block/wording';
import { countTokens } from '../lang/text';
import { isPast } from '../memory/decay';
import type { Match } from '../memory/match';
import type { Lookup, Memory, Statement } from '../memory/record';
import { inScope } from '../memory/scope';
import { successorsOf } from '../memory/transitions';
import { amendments } from './amendments';
import { Branch } from './branch';
import {
  type BlockContext,
  likeliest,
  memoryEntry,
  type NoteEntry,
  newAnchorEntry,
  withdrawalEntry,
} from './entry';
import { excerptEntry } from './excerpt';
import { DEFAULT_TOKEN_BUDGET, MAX_ROLE_LENGTH } from './limits';
import type { Passage } from './passage';
import type { Note, Preview } from './preview';

/** Standing memories that don't fit go with the next message, but a match has only this one. */
const MATCHES_BEFORE_STANDING = 3;
const MIN_SHORTENED_LENGTH = 60;

/** With only the required fields, this is the first message of a new chat under default settings. */
interface Composition {
  draft: string;
  /** What recall chose to send, best first. */
  matches: readonly Match[];
  /** Near misses, which are offered and go only on a click. */
  offers?: readonly Match[];
  lookup: Lookup;
  now: number;
  branch?: Branch;
  projectId?: string;
  /** The draft asks how things used to be, so a note may quote the value that it replaced. */
  aboutPast?: boolean;
  /** Pinned memories, and instructions that hold for any topic. */
  standing?: readonly Memory[];
  /** Every memory that was said in this chat. */
  own?: readonly Memory[];
  /** What the draft itself asks to forget. */
  forgetting?: { topic: string; memories: readonly Memory[] };
  added?: readonly string[];
  /** Passages of past chats. Only those in `added` go. */
  passages?: readonly Passage[];
  dropped?: readonly string[];
  tokenBudget?: number;
  /** Set for the anchored style. */
  anchored?: { role: string; newAnchors: readonly Statement[] };
}

const mayGoAtAll = (memory: Memory, projectId: string | undefined): boolean =>
  inScope(memory, projectId) && memory.state !== 'pending' && memory.state !== 'withdrawn';

/** Those of recall's matches that this chat may be told of now. */
function entriesOf(matches: readonly Match[], context: BlockContext): NoteEntry[] {
  const { branch, lookup, projectId } = context;
  // To forget a value is to forget those that led up to it.
  const endsWithdrawn = (memory: Memory) => successorsOf(memory, lookup).at(-1)?.state === 'withdrawn';
  return matches
    .filter(({ memory }) => mayGoAtAll(memory, projectId))
    .map((match) => ({ ...match, memory: likeliest(match.memory, context) }))
    .filter(({ memory, reasons }) => reasons.some(({ route }) => route === 'turn') || branch.mayGo(memory))
    .filter(({ memory }) => !branch.isBeingRewritten(memory) && !endsWithdrawn(memory))
    .map(({ memory, reasons }) => memoryEntry(memory, { kind: 'memory', reasons }, context));
}

/** Everything that could go, each once, in the order in which it gets the budget. */
function gatherEntries(input: Composition, context: BlockContext): NoteEntry[] {
  const { branch, projectId, now } = context;
  const { standing = [], own = [], forgetting, anchored } = input;
  const mayComeUnasked = (memory: Memory) =>
    memory.state === 'active' &&
    memory.delivery !== 'ask' &&
    inScope(memory, projectId) &&
    !branch.wasDropped(memory.id) &&
    !branch.isBeingRewritten(memory) &&
    likeliest(memory, context) === memory;

  const relevant = entriesOf(input.matches, context);
  const withdrawnHere = own.filter(
    ({ state, withdrawal }) => state === 'withdrawn' && withdrawal?.chatId === branch.chatId,
  );

  return eachOnce([
    ...(forgetting?.memories.map(({ id }) => withdrawalEntry(id, forgetting.topic, context)) ?? []),
    ...amendments(withdrawnHere, context).filter(({ memoryId }) => !branch.wasDropped(memoryId ?? '')),
    ...(input.added ?? [])
      .flatMap((id) => input.lookup(id) ?? [])
      .filter((memory) => mayGoAtAll(memory, projectId))
      .map((memory) => memoryEntry(memory, { kind: 'memory' }, context)),
    ...relevant.slice(0, MATCHES_BEFORE_STANDING),
    ...standing
      .filter((memory) => mayComeUnasked(memory) && branch.isNew(memory))
      .sort(
        (a, b) => Number(b.delivery === 'pinned') - Number(a.delivery === 'pinned') || b.saidAt - a.saidAt,
      )
      .map((memory) => memoryEntry(memory, { kind: 'standing' }, context)),
    ...(anchored?.newAnchors.map((statement) => newAnchorEntry(statement, context)) ?? []),
    ...relevant.slice(MATCHES_BEFORE_STANDING),
    ...own
      .filter((memory) => mayComeUnasked(memory) && branch.isOutOfSight(memory) && !isPast(memory, now))
      .sort((a, b) => b.saidAt - a.saidAt)
      .map((memory) => memoryEntry(memory, { kind: 'anchor' }, context)),
  ]);
}

function eachOnce(entries: readonly NoteEntry[]): NoteEntry[] {
  const firsts = new Map<unknown, NoteEntry>();
  for (const entry of entries) {
    const key = entry.memoryId ?? entry;
    if (!firsts.has(key)) firsts.set(key, entry);
  }
  return [...firsts.values()];
}

const costOf = (line: string): number => countTokens(`${line}\n`);

/** A memory that is too long for the whole budget goes shortened, or it could never go. */
function shortenToFit(entry: NoteEntry, noteId: string, room: number): Note | undefined {
  for (let length = Math.min(entry.text.length, room * 4); length >= MIN_SHORTENED_LENGTH; ) {
    const note = toNote(entry, noteId, length);
    if (costOf(note.line) <= room) return note;
    length = Math.floor(length * 0.9);
  }
  return undefined;
}

function toNote({ write, ...entry }: NoteEntry, noteId: string, maxLength?: number): Note {
  return { ...entry, noteId, ...write(noteId, maxLength) };
}

/** Decides what goes with a draft, within the budget, and words it. */
export function composePreview(input: Composition): Omit<Preview, 'depth'> {
  const { lookup, now, projectId, added = [], dropped = [], aboutPast = false, anchored } = input;
  const branch = input.branch ?? new Branch(undefined, 1, []);
  const language = wordingLanguageOf(input.draft);
  const wording = WORDING[language];
  const opening = branch.hasBlock ? wording.reopening : wording.opening;

  const notes: Note[] = [];
  const held: Note[] = [];
  let room = (input.tokenBudget ?? DEFAULT_TOKEN_BUDGET) - countTokens(writeBlock([opening]));
  const context = { branch, lookup, language, projectId, now, dropped, aboutPast };
  for (const entry of gatherEntries(input, context)) {
    const whole = toNote(entry, `m${branch.lastNoteNumber + notes.length + held.length + 1}`);
    const memoryId = entry.memoryId ?? '';
    const wasAdded = added.includes(memoryId);
    if (entry.isAskFirst && !wasAdded) {
      held.push(whole);
      continue;
    }
    const fits = wasAdded || costOf(whole.line) <= room;
    const isBestMatch = entry.kind === 'memory' && notes.every(({ kind }) => kind !== 'memory');
    const mayShorten = isBestMatch || notes.length === 0;
    const note = fits ? whole : mayShorten && shortenToFit(entry, whole.noteId, room);
    if (!note) continue;
    notes.push(wasAdded && !entry.isAskFirst ? { ...note, added: true } : note);
    room -= costOf(note.line);
  }

  // The user chose these, so they take nothing from the memories' budget.
  for (const passage of input.passages ?? []) {
    const mayGo =
      added.includes(passage.id) && passage.isChecked && (passage.projectId ?? projectId) === projectId;
    const noteId = `m${branch.lastNoteNumber + notes.length + held.length + 1}`;
    if (mayGo) notes.push(toNote(excerptEntry(passage, language), noteId));
  }

  const isListed = ({ memoryId }: NoteEntry) =>
    [...notes, ...held].some((note) => note.memoryId === memoryId);
  const offered = eachOnce(entriesOf(input.offers ?? [], context))
    .filter((entry) => !isListed(entry))
    .map((entry, at) => toNote(entry, `m${branch.lastNoteNumber + notes.length + held.length + at + 1}`));

  // Drops come after the budget, so that dropping one note never brings in another.
  const isKept = ({ memoryId, passage }: Note) => !dropped.includes(memoryId ?? passage?.id ?? '');
  const protocol =
    anchored && !branch.hasProtocol && wording.protocol(escapeText(anchored.role.slice(0, MAX_ROLE_LENGTH)));
  return {
    language,
    preamble: protocol ? [opening, protocol] : [opening],
    hasProtocol: Boolean(protocol),
    notes: notes.filter(isKept),
    held: held.filter(isKept),
    offered: offered.filter(isKept),
  };
}
