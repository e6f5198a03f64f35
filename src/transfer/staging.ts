import type { Reading } from '../judge/judge';
import type { Candidate, Provenance } from '../memory/candidate';
import { MEMORY_TYPES } from '../memory/record';
import type { MaybeSealed } from '../util/sealed';
import type { BackupPart } from './backup/contents';
import type { Tally } from './tally';

/** How the review is grouped: confident candidates by type, then Claude's own notes, then the doubtful. */
export const REVIEW_GROUPS = [...MEMORY_TYPES, 'remembered', 'unsure'] as const;
export type ReviewGroup = (typeof REVIEW_GROUPS)[number];

/** A file that has been read, wholly or in part, and not yet added. */
export interface ImportFile {
  /** A fingerprint of its bytes, by which it resumes. */
  id: string;
  name: string;
  /** How many of its items are staged. */
  done: number;
  /** `done` counts its chats newest first. Earlier builds counted in the file's order. */
  isSorted?: boolean;
  finished: boolean;
  tally: Tally;
  /** The user accepted the cost of reading it with the API. */
  viaApi: boolean;
  /** The finished reading that stands again if the one with the API is stopped. */
  earlier?: Pick<ImportFile, 'done' | 'tally' | 'viaApi'>;
  /** Set by "Add to memory". A file that still has it after a crash goes on being added. */
  batchId?: string;
}

/** Whether the file has messages that the API has not read. */
export const awaitsApi = ({ finished, viaApi, tally }: ImportFile): boolean =>
  finished && Boolean(viaApi ? tally.missedByApi : tally.tokens);

export interface Sighting {
  candidate: Candidate;
  provenance: Provenance;
}

/** One line of the review: the same words, wherever in the file they were said. */
export interface StagedCandidate {
  id: string;
  fileId: string;
  group: ReviewGroup;
  /** A list keeps its own order, and what was said in chats comes newest first. */
  order: number;
  /** A number, because IndexedDB can't index a boolean. */
  chosen: 0 | 1;
  /** The user approved this one instruction for every chat. */
  standing: boolean;
  /** It comes from a list, so it is stored as it stands. */
  verbatim: boolean;
  sightings: Sighting[];
}

/** Its part is sealed JSON, unless a build that sealed nothing staged it. */
type StagedBackupPart = { id: string; fileId: string; group: 'backup' } & (
  | { sealed: MaybeSealed }
  | { part: BackupPart }
);

/** A request to forget, a to-do reported as done, or a correction. It is carried out in its place among the candidates. */
export interface StagedRequest extends Partial<Pick<Reading, 'forget' | 'done' | 'corrects'>> {
  id: string;
  fileId: string;
  group: 'request';
  /** What its chat was about. */
  subject?: string;
  provenance: Provenance;
}

/** The keys of what a part of the file holds, stored already or not. */
interface StagedKeys {
  id: string;
  fileId: string;
  group: 'held';
  keys: string[];
}

/** Staged rows lie in a table of their own, which recall never reads. */
export type StagedRow = StagedCandidate | StagedRequest | StagedBackupPart | StagedKeys;

export const isFromBatch = (batchId: string) => (source: Provenance) => source.batchId === batchId;
