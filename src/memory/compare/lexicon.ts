import type { Attribute, Cue, Marker, Verb, Vocabulary } from '../../lang/change-vocabulary';
import { GRAMMAR as EN_GRAMMAR } from '../../lang/en/change/grammar';
import { PLACES as EN_PLACES } from '../../lang/en/change/places';
import * as en from '../../lang/en/change/things';
import { TOOL_VALUES } from '../../lang/en/change/tools';
import { EVERYDAY_VALUES } from '../../lang/en/change/values';
import { GRAMMAR as ZH_GRAMMAR } from '../../lang/zh/change/grammar';
import { PLACES as ZH_PLACES } from '../../lang/zh/change/places';
import * as zh from '../../lang/zh/change/things';
import { VALUES as ZH_VALUES } from '../../lang/zh/change/values';
import { splitUnits, type Unit } from './units';

/** All that a phrase means. One with no field set is a filler. */
export interface Sense {
  /** What it names, if anything. A key with slashes is a path from the general to the particular. */
  key?: string;
  /** The kind of value that it is: a value class, or a kind of quantity. */
  slot?: string;
  person?: 'one' | 'any';
  attribute?: Attribute;
  isMeasure?: boolean;
  /** It only names the kind of a value beside it, and counts as a word of its own when there is none. */
  names?: 'class' | 'quantity';
  nuance?: string;
  isSpeaker?: boolean;
  isAnaphor?: boolean;
  verb?: Verb;
  cues?: Cue[];
  marker?: Marker;
}

type Lexicon = Map<string, Sense>;

const VOCABULARIES: Vocabulary[] = [
  {
    grammar: EN_GRAMMAR,
    things: en.THINGS,
    values: { ...TOOL_VALUES, ...EVERYDAY_VALUES },
    places: EN_PLACES,
  },
  { grammar: ZH_GRAMMAR, things: zh.THINGS, values: ZH_VALUES, places: ZH_PLACES },
];

const LONGEST_PHRASE = 6;
const CAPITALISED = '^';
/** A first spelling that is a number or a path is only a name, and never occurs in text. */
const NAME_ONLY = /^\d+$|\//;

const phraseOf = (units: Unit[]): string => units.map((unit) => unit.text.toLowerCase()).join(' ');
const entriesOf = <Key extends string, Value>(record: Partial<Record<Key, Value>>) =>
  Object.entries(record) as [Key, Value][];

function define(lexicon: Lexicon, list: string, senseOf: (name: string, known: Sense) => Sense): void {
  for (const entry of list.split(',')) {
    const spellings = entry.trim().split('|');
    const name = (spellings[0] ?? '').toLowerCase();
    for (const spelling of spellings.filter((candidate) => !NAME_ONLY.test(candidate))) {
      const phrase = (/^[A-Z]/.test(spelling) ? CAPITALISED : '') + phraseOf(splitUnits(spelling));
      const known = lexicon.get(phrase) ?? {};
      lexicon.set(phrase, { ...known, ...senseOf(name, known) });
    }
  }
}

function defineAll(lexicon: Lexicon, { grammar, things, values, places }: Vocabulary): void {
  define(lexicon, grammar.fillers, () => ({}));
  define(lexicon, grammar.nuances, (nuance) => ({ nuance }));
  define(lexicon, grammar.speaker, () => ({ isSpeaker: true }));
  define(lexicon, grammar.anaphors, () => ({ isAnaphor: true }));
  for (const [verb, list] of entriesOf(grammar.verbs)) define(lexicon, list, () => ({ verb }));
  for (const [marker, list] of entriesOf(grammar.markers)) define(lexicon, list, () => ({ marker }));
  for (const [cue, list] of entriesOf(grammar.cues)) {
    define(lexicon, list, (_, known) => ({ cues: [...(known.cues ?? []), cue] }));
  }
  define(lexicon, things.synonyms, (key) => ({ key }));
  define(lexicon, things.measures, (key) => ({ key, isMeasure: true }));
  define(lexicon, things.onePerson, (key) => ({ key, person: 'one' }));
  define(lexicon, things.anyPerson, (key) => ({ key, person: 'any' }));
  for (const [attribute, list] of entriesOf(things.attributes)) {
    define(lexicon, list, (key) => (attribute === 'setting' ? { attribute, key } : { attribute }));
  }
  for (const [slot, list] of entriesOf(values)) define(lexicon, list, (key) => ({ key, slot }));
  for (const [parent, list] of Object.entries(places)) {
    define(lexicon, list, (name) => ({ key: parent ? `${parent}/${name}` : name, slot: 'place' }));
  }
}

let built: Lexicon | undefined;

function getLexicon(): Lexicon {
  if (built) return built;
  built = new Map();
  for (const vocabulary of VOCABULARIES) defineAll(built, vocabulary);
  define(built, `${en.CLASS_NAMES},${zh.CLASS_NAMES}`, (key) => ({ key, names: 'class' }));
  define(built, `${en.QUANTITY_NAMES},${zh.QUANTITY_NAMES}`, (key) => ({ key, names: 'quantity' }));
  return built;
}

/** The longest known phrase at `index`. In `caseless` text, any word may be a product's name. */
export function lookUp(
  units: Unit[],
  index: number,
  caseless: boolean,
): { sense: Sense; length: number } | undefined {
  const lexicon = getLexicon();
  const mayBeName = caseless || /^\p{Lu}/u.test(units[index]?.text ?? '');
  for (let length = Math.min(LONGEST_PHRASE, units.length - index); length > 0; length--) {
    const phrase = phraseOf(units.slice(index, index + length));
    const sense = (mayBeName ? lexicon.get(CAPITALISED + phrase) : undefined) ?? lexicon.get(phrase);
    if (sense) return { sense, length };
    const singular = phrase.endsWith('s') ? lexicon.get(phrase.slice(0, -1)) : undefined;
    if (singular?.key || singular?.attribute) return { sense: singular, length };
  }
  return undefined;
}
