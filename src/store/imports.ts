import type { ImportBatch } from '../transfer/batch';
import {
  type ImportFile,
  REVIEW_GROUPS,
  type ReviewGroup,
  type StagedCandidate,
  type StagedRow,
} from '../transfer/staging';
import type { AccountDb } from './account-db';
import { transact } from './transact';

const sum = async (counts: Promise<number>[]) => (await Promise.all(counts)).reduce((a, b) => a + b, 0);

/** Files under review with their staged rows, and the imports that were added. */
export class Imports {
  constructor(private readonly db: AccountDb) {}

  file(id: string): Promise<ImportFile | undefined> {
    return this.db.importFiles.get(id);
  }

  files(): Promise<ImportFile[]> {
    return this.db.importFiles.toArray();
  }

  /** The files that "Add to memory" would take. */
  async readyFiles(): Promise<ImportFile[]> {
    return (await this.files()).filter((file) => file.finished && !file.batchId);
  }

  async putFiles(...files: ImportFile[]): Promise<void> {
    await this.db.importFiles.bulkPut(files);
  }

  /** With its rows. Call it inside a transaction. */
  async deleteFile(id: string): Promise<void> {
    await this.db.staged.where(':id').startsWith(`${id} `).delete();
    await this.db.importFiles.delete(id);
  }

  async rows(ids: string[]): Promise<StagedRow[]> {
    return (await this.db.staged.bulkGet(ids)).filter((row) => row !== undefined);
  }

  rowsOfFile(fileId: string): Promise<StagedRow[]> {
    return this.db.staged.where({ fileId }).toArray();
  }

  /** The first rows of a group of the review, over all ready files. */
  async rowsOfGroup(group: ReviewGroup, limit: number): Promise<StagedRow[]> {
    const ofFiles = this.inGroup(await this.readyFiles(), group).map((rows) => rows.limit(limit).toArray());
    return (await Promise.all(ofFiles)).flat().slice(0, limit);
  }

  async putRows(rows: StagedRow[]): Promise<void> {
    await this.db.staged.bulkPut(rows);
  }

  async updateRows(
    which: { id: string } | { group: ReviewGroup },
    patch: Partial<StagedCandidate>,
  ): Promise<void> {
    const selections =
      'id' in which
        ? [this.db.staged.where({ id: which.id })]
        : this.inGroup(await this.readyFiles(), which.group);
    for (const rows of selections) await rows.modify((row) => void Object.assign(row, patch));
  }

  deleteRows(ids: string[]): Promise<void> {
    return this.db.staged.bulkDelete(ids);
  }

  /** The latest first. */
  async batches(): Promise<ImportBatch[]> {
    return (await this.db.imports.toArray()).sort((a, b) => b.at - a.at);
  }

  async putBatch(batch: ImportBatch): Promise<void> {
    await this.db.imports.put(batch);
  }

  deleteBatch(id: string): Promise<void> {
    return this.db.imports.delete(id);
  }

  /** One transaction, so that the parts agree with each other. */
  async overview() {
    const { db } = this;
    const [files, groups, batches] = await transact(db, 'r', [db.importFiles, db.staged, db.imports], () =>
      Promise.all([this.files(), this.countGroups(), this.batches()]),
    );
    return { files, groups, batches };
  }

  private async countGroups() {
    const files = await this.readyFiles();
    const chosen = (file: ImportFile, group: ReviewGroup) =>
      this.db.staged.where('[fileId+group+chosen]').equals([file.id, group, 1]);
    const groups = REVIEW_GROUPS.map(async (group) => ({
      group,
      size: await sum(this.inGroup(files, group).map((rows) => rows.count())),
      chosen: await sum(files.map((file) => chosen(file, group).count())),
    }));
    return (await Promise.all(groups)).filter(({ size }) => size > 0);
  }

  private inGroup(files: ImportFile[], group: ReviewGroup) {
    return files.map(({ id }) =>
      this.db.staged.where('[fileId+group+order]').between([id, group, -Infinity], [id, group, Infinity]),
    );
  }
}
