/**
 * The words with which two statements are compared. Every list is one string of comma-separated phrases.
 * `a|b` gives several spellings of one thing, of which the first names it in both languages. A spelling with a
 * capital letter, such as `Go`, matches only a capitalised word. A phrase may stand in several lists.
 */
export interface Vocabulary {
  grammar: Grammar;
  things: Things;
  values: Partial<Record<ValueClass, string>>;
  /** The places inside each place. A key is a path of names, such as `china/shandong`, or empty for the world. */
  places: Record<string, string>;
}

export interface Grammar {
  /** Words that change no meaning. Two texts that differ only in these are duplicates. */
  fillers: string;
  /** Words that bear on no change, but that keep two texts from being duplicates: "raised by", "cut by". */
  nuances: string;
  /** The speaker as a subject: "I", "we". */
  speaker: string;
  /** A subject that points back to the clause before: "it", "she". */
  anaphors: string;
  verbs: Record<Verb, string>;
  cues: Record<Cue, string>;
  markers: Record<Marker, string>;
}

/** `use` covers doing, eating and owning. One may `like` or `know` many things of a kind, but `prefer` one. */
export type Verb = 'be' | 'use' | 'prefer' | 'like' | 'know' | 'say';

/** `never` denies that something ever happened; `ended`, something that once held; `past` does so only at the start of a clause. */
export type Cue = 'change' | 'now' | 'negation' | 'never' | 'ended' | 'past' | 'addition' | 'wish';

/** What the words after it are: the value, its origin, a rejected value, a purpose, an aside, a new clause. */
export type Marker = 'to' | 'place' | 'from' | 'instead' | 'purpose' | 'with' | 'aside' | 'and' | 'clause';

export interface Things {
  /** People of whom the user has one. */
  onePerson: string;
  /** People of whom the user may have several. */
  anyPerson: string;
  attributes: Record<Attribute, string>;
  /** Things that have one amount or one date at a time. */
  measures: string;
  /** Other words, with their synonyms. */
  synonyms: string;
}

/** Things of which an owner has one, and whose value may be any words. */
export type Attribute =
  | 'name'
  | 'employer'
  | 'job'
  | 'residence'
  | 'hometown'
  | 'school'
  | 'major'
  | 'favourite'
  | 'car'
  | 'device'
  | 'lead'
  | 'setting';

/**
 * How many values of a class hold at once. `one`: a second contradicts the first. `few`: a second is suspect.
 * `many`: a second is nothing special, unless the user says that they switched.
 */
export const VALUE_CLASSES = {
  diet: 'one',
  relationship: 'one',
  degree: 'one',
  workMode: 'one',
  indentation: 'one',
  quoteStyle: 'one',
  casing: 'one',
  theme: 'one',
  length: 'one',
  tone: 'one',
  units: 'one',
  spelling: 'one',
  timeZone: 'one',
  pronouns: 'one',
  architecture: 'one',
  employment: 'one',
  layout: 'few',
  editor: 'few',
  database: 'few',
  cache: 'few',
  queue: 'few',
  cloud: 'few',
  system: 'few',
  shell: 'few',
  terminal: 'few',
  browser: 'few',
  frontend: 'few',
  backend: 'few',
  mobileKit: 'few',
  styling: 'few',
  stateLibrary: 'few',
  orm: 'few',
  learningKit: 'few',
  packageManager: 'few',
  bundler: 'few',
  testRunner: 'few',
  linter: 'few',
  pipeline: 'few',
  codeHost: 'few',
  orchestrator: 'few',
  provisioning: 'few',
  webServer: 'few',
  monitoring: 'few',
  apiStyle: 'few',
  tracker: 'few',
  messenger: 'few',
  videoCalls: 'few',
  notes: 'few',
  spreadsheet: 'few',
  wordProcessor: 'few',
  slides: 'few',
  mail: 'few',
  fileStore: 'few',
  repoLayout: 'few',
  dataFrames: 'few',
  browserTests: 'few',
  designTool: 'few',
  dashboards: 'few',
  businessSystem: 'few',
  payments: 'few',
  method: 'few',
  licence: 'few',
  citationStyle: 'few',
  phone: 'few',
  computer: 'few',
  carMake: 'few',
  commute: 'few',
  frequency: 'few',
  company: 'few',
  occupation: 'few',
  department: 'few',
  programming: 'many',
  language: 'many',
  fileFormat: 'many',
  drink: 'many',
  food: 'many',
  sport: 'many',
  colour: 'many',
  timeOfDay: 'many',
  day: 'many',
  place: 'many',
} as const;

export type ValueClass = keyof typeof VALUE_CLASSES;

/** Values that rule others out, by the names that both languages share. */
export const RULED_OUT: Record<string, readonly string[]> = {
  vegetarian: ['meat', 'fish'],
  vegan: ['meat', 'fish', 'dairy', 'eggs'],
  pescatarian: ['meat'],
};
