import type { TurnRecord } from '../../chat/turn';
import { later, unite } from '../../memory/canonical';
import type { Entry } from '../../merge/entry';
import type { BackupPart, BackupSettings } from './contents';

/** A backup's memories with all that goes with them. What it lacks without a tombstone, it never takes away. */
export function entriesIn(parts: readonly BackupPart[]): Entry[] {
  const entries = new Map<string, Entry>();
  const add = (entry: Entry) => entries.set(entry.id, { ...entries.get(entry.id), ...entry });
  for (const { memories = [], tombstones = [], examples = [], versions = [] } of parts) {
    for (const memory of memories) add({ id: memory.id, memory });
    for (const tombstone of tombstones) add({ id: tombstone.id, tombstone });
    for (const example of examples) add({ id: example.memoryId, example });
    for (const version of versions) add(version);
  }
  return [...entries.values()].map((entry) => (entry.memory ? entry : { ...entry, dropped: undefined }));
}

/** Marks and abandonment are only ever added to a turn. */
function joinTurns(a: TurnRecord, b: TurnRecord): TurnRecord {
  const { marks: marksA, abandoned: abandonedA, ...plainA } = a;
  const { marks: marksB, abandoned: abandonedB, ...plainB } = b;
  const marks = unite(
    [marksA, marksB].flatMap((ofOne) => Object.entries(ofOne ?? {})),
    ([memoryId]) => memoryId,
    (first, second) => (first[1] === 'wrong' ? first : second),
  );
  return {
    ...later(plainA, plainB, (turn) => turn.replyTokens ?? 0),
    ...((marksA || marksB) && { marks: Object.fromEntries(marks) }),
    ...((abandonedA || abandonedB) && { abandoned: true }),
  };
}

export const mergeTurns = (turns: readonly TurnRecord[]): TurnRecord[] =>
  unite(turns, ({ id }) => id, joinTurns);

/** The settings that were changed last win. A pause on either side holds. */
export function mergeSettings(a: BackupSettings, b: BackupSettings): BackupSettings {
  const { values, changedAt } = later(a, b, (settings) => settings.changedAt);
  const pauses = unite(
    [...a.pauses, ...b.pauses],
    (pause) => `${pause.scope} ${pause.id}`,
    (first, second) => later(first, second, (pause) => pause.until ?? Number.POSITIVE_INFINITY),
  );
  return {
    values,
    changedAt,
    pauses,
    accountName: a.accountName ?? b.accountName,
    projectNames: (a.projectNames ?? b.projectNames) && { ...b.projectNames, ...a.projectNames },
    claude: a.claude ?? b.claude,
  };
}
