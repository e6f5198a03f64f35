import * as z from 'zod/mini';
import type { SeenChat } from '../../chat/passage';
import type { NoteKind, SentNote, TurnRecord } from '../../chat/turn';
import type { Example } from '../../memory/record';
import {
  DELIVERIES,
  EVENT_KINDS,
  MEMORY_TYPES,
  type Memory,
  type MemoryEvent,
  ORIGINS,
  REVIEW_REASONS,
  SECTIONS,
  type Source,
  SPEAKERS,
  STATES,
  type Tombstone,
} from '../../memory/record';
import type { Version } from '../../merge/entry';
import { cleanText } from '../clean';
import { BACKUP_FORMAT, type Backup, type BackupSettings, type ListedImport } from './contents';

// Extension pages may not compile code at run time.
z.config({ jitless: true });

/** Fails the type check when a record gains a field that a restore would drop. */
type EveryField<Shape> = Record<keyof Shape, z.ZodMiniType>;

const MAX_ID_LENGTH = 200;
/** Far above what the store holds: refusing a true backup would cost more than admitting a long text. */
const MAX_TEXT_LENGTH = 100_000;
/** The range of a `Date`. */
const MAX_TIME = 8.64e15;

const between = (low: number, high: number) => z.number().check(z.gte(low), z.lte(high));

const id = z.string().check(z.maxLength(MAX_ID_LENGTH));
const rowId = id.check(z.minLength(1));
const words = z.string().check(z.maxLength(MAX_TEXT_LENGTH), z.overwrite(cleanText));
const time = between(-MAX_TIME, MAX_TIME);
const amount = between(0, Number.MAX_SAFE_INTEGER);
const flag = z.optional(z.boolean());
const span = z.tuple([amount, amount]);
const place = { chatId: z.optional(id), turn: z.optional(amount) };

const source = z.object({
  key: id,
  span,
  quote: words,
  at: time,
  origin: z.enum(ORIGINS),
  speaker: z.enum(SPEAKERS),
  ...place,
  projectId: z.optional(id),
  batchId: z.optional(id),
  undated: flag,
  via: z.optional(words),
} satisfies EveryField<Source>);

const event = z.object({
  at: time,
  kind: z.enum(EVENT_KINDS),
  ...place,
  before: z.optional(words),
  via: z.optional(words),
} satisfies EveryField<MemoryEvent>);

const memory = z.object({
  id: rowId,
  text: words,
  type: z.enum(MEMORY_TYPES),
  label: z.optional(words),
  stance: z.enum(['fact', 'wish']),
  confidence: between(0, 1),
  subject: z.optional(words),
  context: z.optional(words),
  section: z.optional(z.enum(SECTIONS)),
  entities: z.array(words),
  date: z.optional(z.object({ phrase: words, from: time, to: time, relative: z.boolean() })),
  standing: flag,
  lasting: flag,
  sensitive: flag,
  projectId: z.optional(id),
  sources: z.array(source),
  delivery: z.enum(DELIVERIES),
  beforePin: z.optional(z.enum(DELIVERIES)),
  card: z.optional(z.object({ aliases: z.optional(z.array(words)), askFirst: flag })),
  beforeLock: z.optional(z.enum(DELIVERIES)),
  state: z.enum(STATES),
  archivedWithCard: flag,
  exchange: z.optional(z.object({ reply: words, before: words, after: words })),
  review: z.optional(z.enum(REVIEW_REASONS)),
  successorId: z.optional(id),
  replaces: z.array(id),
  conflicts: z.array(id),
  overriddenBy: z.optional(z.array(z.object({ id, projectId: id }))),
  overrides: z.optional(z.array(id)),
  closedBy: z.optional(id),
  withdrawal: z.optional(z.object({ chatId: id, topic: words })),
  events: z.array(event),
  saidAt: time,
  storedAt: time,
  updatedAt: time,
} satisfies EveryField<Memory>);

const tombstone = z.object({
  id,
  at: time,
  sources: z.array(z.object({ key: id, span })),
  texts: z.optional(z.array(id)),
  soft: flag,
} satisfies EveryField<Tombstone>);

const sentNote = z.object({
  noteId: id,
  kind: z.enum({
    memory: 'memory',
    standing: 'standing',
    anchor: 'anchor',
    correction: 'correction',
    withdrawal: 'withdrawal',
    excerpt: 'excerpt',
    new: 'new',
  } satisfies { [Kind in NoteKind]: Kind }),
  memoryId: z.optional(id),
  stamp: z.optional(z.number()),
  added: flag,
} satisfies EveryField<SentNote>);

const turn = z.object({
  id: rowId,
  chatId: id,
  projectId: z.optional(id),
  turn: amount,
  at: time,
  sent: z.array(sentNote),
  sentProtocol: z.boolean(),
  blockTokens: amount,
  dropped: z.array(id),
  sourceKey: id,
  tokens: amount,
  replyTokens: z.optional(amount),
  abandoned: flag,
  unsaved: flag,
  subject: z.optional(words),
  earlierSubjects: z.optional(z.array(words)),
  pretending: flag,
  pasted: z.optional(z.array(span)),
  marks: z.optional(z.record(id, z.enum(['right', 'wrong']))),
} satisfies EveryField<TurnRecord>);

const example = z.object({
  memoryId: id,
  at: time,
  text: words,
  corrected: z.optional(words),
} satisfies EveryField<Example>);

const tags = z.optional(z.array(id));

const version = z.object({
  id: rowId,
  base: z.optional(time),
  stamps: z.optional(z.record(z.string(), time)),
  deletions: tags,
  undone: tags,
  dropped: z.optional(time),
  revived: z.optional(time),
  despite: tags,
} satisfies EveryField<Version>);

export const entrySchema = z.extend(version, {
  memory: z.optional(memory),
  example: z.optional(example),
  tombstone: z.optional(tombstone),
});

const listedImport = z.object({
  id: rowId,
  at: time,
  fileNames: z.array(words),
  added: amount,
  pending: amount,
  restored: amount,
  chats: z.optional(amount),
  held: z.optional(z.array(id)),
} satisfies EveryField<ListedImport>);

const chat = z.object({
  chatId: rowId,
  projectId: z.optional(id),
  title: z.optional(words),
  messages: z.array(
    z.object({
      turn: amount,
      speaker: z.enum(SPEAKERS),
      text: words,
      at: z.optional(time),
      key: z.optional(id),
    }),
  ),
} satisfies EveryField<SeenChat>);

const settings = z.object({
  values: z.object({
    saving: z.boolean(),
    sending: z.boolean(),
    minConfidence: between(0, 1),
    tokenBudget: amount,
    style: z.enum(['quiet', 'anchored']),
    role: words,
  } satisfies EveryField<BackupSettings['values']>),
  changedAt: time,
  pauses: z.array(z.object({ scope: z.enum(['chat', 'project', 'account']), id, until: z.optional(time) })),
  accountName: z.optional(words),
  projectNames: z.optional(z.record(id, words)),
  claude: z.optional(z.object({ model: id, cap: amount })),
} satisfies EveryField<BackupSettings>);

/** Checks every field, drops unknown ones, and cleans every text. */
export const backupSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: between(1, Number.MAX_SAFE_INTEGER),
  settings: z.optional(settings),
  memories: z.array(memory),
  tombstones: z.array(tombstone),
  turns: z.array(turn),
  examples: z.array(example),
  versions: z._default(z.array(version), []),
  imports: z._default(z.array(listedImport), []),
  chats: z.optional(z.array(chat)),
}) satisfies z.ZodMiniType<Backup>;
