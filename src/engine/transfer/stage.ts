import { isKnown } from '../../core/ingest';
import { Tombstones } from '../../core/tombstones';
import { sourceKey } from '../../memory/keys';
import type { Source, Tombstone } from '../../memory/record';
import { EngineError } from '../../protocol/errors';
import type { TransferApi } from '../../protocol/transfer';
import { redactBackupPart } from '../../transfer/backup/redact';
import type { ImportItem, ListEntry } from '../../transfer/items';
import { doubtIfPasted } from '../../transfer/pasted';
import {
  awaitsApi,
  type ImportFile,
  type ReviewGroup,
  type Sighting,
  type StagedCandidate,
  type StagedRow,
} from '../../transfer/staging';
import { count, sumTallies, type Tally } from '../../transfer/tally';
import { paced } from '../../util/paced';
import { seal } from '../../util/sealed';
import type { Account } from '../account';
import type { ClaudeExtractor } from '../claude/extractor';
import type { Engine } from '../engine';
import { keepImported } from '../past/transfer';
import { heldRows } from './held';
import { entriesApartFromChatter } from './lead-ins';
import { type ReadMessage, readWithApi } from './second-reading';
import { describeLines, type NewMessage, newMessages, readAll, StoredLines, siftEntry } from './sift';

type Request<Method extends keyof TransferApi> = Parameters<TransferApi[Method]>[0];

interface Extractors {
  engine: Engine;
  claude: ClaudeExtractor;
}

/** Made once for each reading of a file. Adding checks again, so a stale one does no harm. */
const storedLines = new WeakMap<Account, StoredLines>();

function groupOf({ candidate, provenance }: Sighting): ReviewGroup {
  if (candidate.review) return 'unsure';
  return provenance.speaker === 'claude' ? 'remembered' : candidate.type;
}

function toRow(fileId: string, sighting: Sighting, order: number): StagedCandidate {
  const { candidate, provenance } = sighting;
  const group = groupOf(sighting);
  const verbatim = provenance.chatId === undefined;
  const kind = [group, verbatim, candidate.subject, provenance.projectId].join() + (candidate.context ?? '');
  const id = `${fileId} ${sourceKey(kind, candidate.text)}`;
  return {
    id,
    fileId,
    group,
    order,
    chosen: group === 'unsure' ? 0 : 1,
    standing: false,
    verbatim,
    sightings: [sighting],
  };
}

/** `settledIds` are the doubtful rows of the offline reading that Claude's findings replace. */
async function chatRows(
  { engine, claude }: Extractors,
  account: Account,
  file: ImportFile,
  items: ImportItem[],
  tally: Tally,
) {
  const messages: NewMessage[] = [];
  for (const item of items)
    if (item.kind === 'chat') messages.push(...(await newMessages(account, item, tally)));
  const pairs = await readAll(engine, account, messages);
  const offline = file.earlier ? toChatRows(account, file, pairs, {}) : [];
  if (file.viaApi) await readWithApi(claude, account, file.id, pairs, tally);
  const rows = toChatRows(account, file, pairs, tally);
  const ids = new Set(rows.map(({ id }) => id));
  return { rows, settledIds: offline.map(({ id }) => id).filter((id) => !ids.has(id)) };
}

function toChatRows(account: Account, file: ImportFile, pairs: ReadMessage[], tally: Tally): StagedRow[] {
  return pairs.flatMap(({ message: { text, provenance }, extraction }): StagedRow[] => {
    const { candidates, forget, done, corrects, state } = extraction;
    const fresh = candidates
      .map((candidate) => ({ candidate: doubtIfPasted(candidate, text), provenance }))
      .filter((one) => !isKnown(account, one));
    count(tally, 'known', candidates.length - fresh.length);
    const rows = fresh.map((sighting) => toRow(file.id, sighting, -provenance.at));
    if (!forget && done === undefined && !corrects) return rows;
    const [subject] = state.subjects;
    const id = `${file.id} request ${provenance.key}`;
    return [...rows, { id, fileId: file.id, group: 'request', provenance, forget, done, corrects, subject }];
  });
}

/** How many of the memories held here these deletions reach. */
function countDeleted({ index }: Account, deletions: readonly Tombstone[]): number {
  if (deletions.length === 0) return 0;
  const tombstones = new Tombstones();
  for (const tombstone of deletions) tombstones.set(tombstone.id, tombstone);
  const isCovered = (source: Source) => tombstones.covering(source).length > 0;
  return [...index.all()].filter(({ id, sources }) => tombstones.get(id) || sources.some(isCovered)).length;
}

/** A backup's words are checked only once they are memories, so they wait sealed. */
async function backupRows(account: Account, file: ImportFile, items: ImportItem[], tally: Tally) {
  const rows: StagedRow[] = [];
  for (const [offset, item] of items.entries()) {
    if (item.kind !== 'backup') continue;
    const deletions = item.part.tombstones?.filter(({ id }) => !account.tombstones.get(id));
    count(tally, 'backupDeletes', countDeleted(account, deletions ?? []));
    const part = await seal(JSON.stringify(redactBackupPart(item.part)));
    rows.push({
      id: `${file.id} backup ${file.done + offset}`,
      fileId: file.id,
      group: 'backup',
      sealed: part,
    });
  }
  return rows;
}

/** The judge reads only the lines that are new. */
async function lineRows(account: Account, file: ImportFile, items: ImportItem[], tally: Tally) {
  const lines: { entry: ListEntry; sighting: Sighting; order: number }[] = [];
  for await (const [offset, entry] of paced(await entriesApartFromChatter(account, items))) {
    const sighting = siftEntry(account, entry, tally);
    if (!sighting) continue;
    const stored = storedLines.get(account) ?? new StoredLines(account);
    storedLines.set(account, stored);
    const unlabelled = entry.unlabelled && siftEntry(account, { ...entry, text: entry.unlabelled }, {});
    if ([sighting, unlabelled].some((one) => one && (stored.has(one) || isKnown(account, one))))
      count(tally, 'known');
    else lines.push({ entry, sighting, order: file.done + offset });
  }
  const described = await describeLines(account, lines);
  return lines.flatMap(({ order }, row) => {
    const sighting = described[row];
    if (!sighting) count(tally, 'secrets');
    return sighting ? toRow(file.id, sighting, order) : [];
  });
}

const isSameAs =
  ({ provenance }: Sighting) =>
  (other: Sighting) =>
    other.provenance.key === provenance.key && other.provenance.turn === provenance.turn;

/** The same words said again join the row that they have. A list's repeated line is dropped. */
async function putRows({ imports }: Account, rows: StagedRow[]): Promise<void> {
  const stored = await imports.rows(rows.map(({ id }) => id));
  const byId = new Map(stored.map((row) => [row.id, row]));
  for (const row of rows) {
    const earlier = byId.get(row.id);
    if (!earlier) byId.set(row.id, row);
    else if ('sightings' in earlier && 'sightings' in row && !row.verbatim)
      earlier.sightings.push(...row.sightings.filter((one) => !earlier.sightings.some(isSameAs(one))));
  }
  await imports.putRows([...byId.values()]);
}

function withoutApi({ earlier, ...file }: ImportFile): ImportFile {
  if (earlier) return { ...file, ...earlier, finished: true, earlier: undefined };
  return file.finished ? file : { ...file, viaApi: false };
}

/** Reading again starts from the top, over the rows that are there, so the user's ticks stay. */
function withApi(file: ImportFile): ImportFile {
  if (!awaitsApi(file)) return file.finished ? file : { ...file, viaApi: true };
  const { done, tally, viaApi } = file;
  return { ...file, done: 0, finished: false, tally: {}, viaApi: true, earlier: { done, tally, viaApi } };
}

/**
 * A file that an earlier version left half read was read in another order, so it starts again. Its staged rows stay.
 */
function sorted(file: ImportFile): ImportFile {
  return { ...file, ...(!file.isSorted && !file.finished && { done: 0, tally: {} }), isSorted: true };
}

export async function openImport(
  account: Account,
  { fileId, name, viaApi }: Request<'openImport'>,
): Promise<ImportFile> {
  storedLines.delete(account);
  return account.write(async () => {
    const stored = await account.imports.file(fileId);
    // Merely picking the file again never goes on spending.
    const file = (viaApi ? withApi : withoutApi)(
      sorted(stored ?? { id: fileId, name, done: 0, finished: false, tally: {}, viaApi }),
    );
    await account.imports.putFiles(file);
    return file;
  });
}

export async function stopApiReading(account: Account, fileId: string): Promise<void> {
  await account.write(async () => {
    const file = await account.imports.file(fileId);
    if (file) await account.imports.putFiles(withoutApi(file));
  });
  account.announce();
}

/** A batch's rows and the file's position are written together, so a crash neither loses nor doubles any. */
export async function stageImport(
  extractors: Extractors,
  account: Account,
  batch: Request<'stageImport'>,
): Promise<string[]> {
  const { fileId, from, items, last } = batch;
  const fileAtBatch = async () => {
    const file = await account.imports.file(fileId);
    if (!file || file.done < from) throw new EngineError('import-discarded');
    return file.done === from && !file.finished ? file : undefined;
  };
  const file = await fileAtBatch();
  if (!file) return [];
  const tally = sumTallies([file.tally, batch.tally]);
  await keepImported(extractors.engine, account, fileId, items, tally);
  const said = await chatRows(extractors, account, file, items, tally);
  const rows = [
    ...said.rows,
    ...(await lineRows(account, file, items, tally)),
    ...(await backupRows(account, file, items, tally)),
    ...(await heldRows(account, fileId, from, items)),
  ];
  await account.write(async () => {
    if ((await fileAtBatch())?.viaApi !== file.viaApi) return;
    await account.imports.deleteRows(said.settledIds);
    await putRows(account, rows);
    const earlier = last ? undefined : file.earlier;
    await account.imports.putFiles({ ...file, done: from + items.length, finished: last, tally, earlier });
  });
  if (last) {
    storedLines.delete(account);
    account.announce();
  }
  return rows.flatMap((row) => ('sightings' in row && row.chosen && row.sightings[0]?.candidate.text) || []);
}
