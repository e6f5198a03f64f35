import type { Place } from '../chat/turn';
import { contentWords } from '../lang/words';
import { wasMerged } from '../memory/history';
import type { Memory, MemoryState } from '../memory/record';
import { inScope } from '../memory/scope';
import { successorsOf } from '../memory/transitions';
import type { Models } from '../models/models';
import { subjectsOf } from '../recall/focus';
import { filedText, type MemoryIndex } from '../recall/memory-index';
import { search } from '../recall/search';

const SEARCH_LIMIT = 20;
/** A handoff can carry a pending memory, and a question about the past a finished or replaced one. */
const FORGETTABLE: readonly MemoryState[] = ['active', 'pending', 'done', 'superseded'];

/** The chat and turn in which the user asked to forget or finish something. */
export interface TurnPlace extends Place {
  turn: number;
  chatSubject?: string;
}

/** A chat may know its subject by a name that its card no longer has. */
const byCardName = ({ cards }: MemoryIndex, place: TurnPlace): TurnPlace => ({
  ...place,
  chatSubject: place.chatSubject && cards.subjectFor(place.chatSubject),
});

const lastTurnIn = (memory: Memory, { chatId, turn }: TurnPlace): number =>
  Math.max(
    0,
    ...memory.sources.map((source) =>
      chatId && source.chatId === chatId && (source.turn ?? 0) < turn ? (source.turn ?? 0) : 0,
    ),
  );

const isAbout = (memory: Memory, subject: string): boolean =>
  memory.subject === subject || memory.text.includes(subject);

function shareOfWords(words: string, text: string): number {
  const wanted = contentWords(words);
  const own = text.toLowerCase();
  const terms = new Set(contentWords(own));
  const isHan = (word: string) => /\p{Script=Han}/u.test(word);
  const found = wanted.filter((word) => terms.has(word) || (isHan(word) && own.includes(word)));
  return wanted.length > 0 ? found.length / wanted.length : 0;
}

/** Whether a text holds most of these words. */
export const isNamedBy = (words: string, text: string): boolean => shareOfWords(words, text) > 0.5;

/** Of the memories that a request names, those of the one subject that it means: one client's quote is not another's. */
function ofSubjectMeant(here: Memory[], anywhere: Memory[], place: TurnPlace): Memory[] {
  const { chatSubject } = place;
  const named = [...new Set([...here, ...anywhere])];
  const about = (subject: string | undefined) => named.filter((memory) => memory.subject === subject);
  const [latestHere] = here.toSorted((a, b) => lastTurnIn(b, place) - lastTurnIn(a, place));
  if (chatSubject && here.some(({ subject }) => subject === chatSubject)) return about(chatSubject);
  if (latestHere) return about(latestHere.subject);
  if (about(chatSubject).length > 0) return about(chatSubject);
  if (chatSubject) return about(undefined);
  return new Set(named.map(({ subject }) => subject)).size === 1 ? named : [];
}

export interface Targets {
  memories: Memory[];
  /** The request's words don't name them: they are only the nearest in meaning. */
  isGuess: boolean;
}

type TargetRequest = { topic: string; recent: boolean; erase?: boolean };

/** Whether a topic says a memory again, with its value, and so means it whatever the chat is about. */
function isQuoted(topic: string, memory: Memory): boolean {
  const said = contentWords(topic);
  const reachesItsEnd = said.at(-1) === contentWords(memory.text).at(-1);
  return shareOfWords(topic, filedText(memory)) === 1 && said.length > (reachesItsEnd ? 1 : 2);
}

async function findNamed(
  index: MemoryIndex,
  request: TargetRequest,
  place: TurnPlace,
  models: Models | undefined,
  mayReach: (memory: Memory) => boolean,
): Promise<Targets> {
  const named = (memories: Memory[]) => ({ memories, isGuess: false });
  const guessed = (memories: Memory[]) => ({ memories, isGuess: true });
  const subjects = subjectsOf(request.topic, index, undefined);
  const isInReach = (memory: Memory) =>
    mayReach(memory) &&
    (request.erase || FORGETTABLE.includes(memory.state)) &&
    !wasMerged(memory) &&
    inScope(memory, place.projectId) &&
    (!memory.subject || subjects.length === 0 || subjects.some((subject) => isAbout(memory, subject)));
  const saidHere = index
    .inChat(place.chatId ?? '')
    .filter((memory) => isInReach(memory) && lastTurnIn(memory, place) > 0);
  const justSaid = saidHere.filter((memory) => lastTurnIn(memory, place) === place.turn - 1);
  if (contentWords(request.topic).length === 0) return named(request.recent ? justSaid : []);

  const isNamed = (memory: Memory) => isNamedBy(request.topic, filedText(memory));
  const namedHere = saidHere.filter(isNamed);
  if (request.recent && namedHere.length > 0) {
    const latest = Math.max(...namedHere.map((memory) => lastTurnIn(memory, place)));
    return named(namedHere.filter((memory) => lastTurnIn(memory, place) === latest));
  }
  if (request.recent)
    return guessed(await search(index, request.topic, models, (memory) => justSaid.includes(memory), 1));

  const found = await search(index, request.topic, models, isInReach, SEARCH_LIMIT);
  const namedAnywhere = found.filter(isNamed);
  if (namedHere.length + namedAnywhere.length === 0) {
    const foundHere = found.filter((memory) => saidHere.includes(memory));
    // Without vectors, one shared word is too little to reach into another chat.
    return guessed((foundHere.length > 0 || !models ? foundHere : found).slice(0, 1));
  }
  const meant = ofSubjectMeant(namedHere, namedAnywhere, {
    ...place,
    chatSubject: subjects[0] ?? place.chatSubject,
  });
  const quoted = namedAnywhere.filter((memory) => isQuoted(request.topic, memory));
  const isOfOneSubject = new Set(quoted.map(({ subject }) => subject)).size === 1;
  return named(isOfOneSubject && !quoted.some((memory) => meant.includes(memory)) ? quoted : meant);
}

/** The memories that "forget what I said about X" means. In doubt, fewer. Their earlier values go with them. */
export async function findTargets(
  index: MemoryIndex,
  request: TargetRequest,
  place: TurnPlace,
  models: Models | undefined,
  mayReach: (memory: Memory) => boolean = () => true,
): Promise<Targets> {
  const { memories, isGuess } = await findNamed(index, request, byCardName(index, place), models, mayReach);
  const goesWith = (later: Memory) =>
    (later.state === 'withdrawn' && !request.erase) || memories.includes(later);
  const stands = (memory: Memory) => !successorsOf(memory, (id) => index.get(id)).some(goesWith);
  return { memories: memories.filter(stands), isGuess };
}

/** The to-dos in `state` that `words` may report as finished. A bare "done" means those from the turn before. */
export async function findReportedTodos(
  index: MemoryIndex,
  words: string,
  place: TurnPlace,
  state: MemoryState,
): Promise<Memory[]> {
  const { chatSubject } = byCardName(index, place);
  const isTodo = (memory: Memory) =>
    memory.state === state &&
    (memory.label === 'todo' || memory.label === 'deadline') &&
    inScope(memory, place.projectId) &&
    (!memory.subject || !chatSubject || memory.subject === chatSubject);
  return contentWords(words).length > 0
    ? (await search(index, words, undefined, isTodo, SEARCH_LIMIT)).filter((todo) =>
        isNamedBy(words, filedText(todo)),
      )
    : index
        .inChat(place.chatId ?? '')
        .filter((todo) => isTodo(todo) && lastTurnIn(todo, place) === place.turn - 1);
}

/** The open to-do that `words` report as finished, if they can mean only one. */
export async function findFinishedTodo(
  index: MemoryIndex,
  words: string,
  place: TurnPlace,
): Promise<Memory | undefined> {
  const candidates = await findReportedTodos(index, words, place, 'active');
  return candidates.length === 1 ? candidates[0] : undefined;
}
