import type { MemoryType } from '../memory/record';
import type { ImportBatch } from '../transfer/batch';
import type { ItemBatch } from '../transfer/items';
import type { ImportFile, ReviewGroup } from '../transfer/staging';
import type { MarkdownHeadings } from '../transfer/write/markdown';
import type { InAccount } from './library';

interface OfFile extends InAccount {
  fileId: string;
}

export interface ImportStatus {
  /** Read, wholly or in part, and not yet added. */
  files: ImportFile[];
  /** The candidates of the finished files. Empty groups are left out. */
  groups: { group: ReviewGroup; size: number; chosen: number }[];
  /** The estimate, in dollars, for reading the finished files again with the API. Absent while that is off. */
  apiCost?: number;
  /** How far "Add to memory" has come, from 0 to 1, while it runs. */
  adding?: number;
  /** Earlier imports that can be undone, the latest first. */
  batches: ImportBatch[];
}

export interface ReviewRow {
  id: string;
  text: string;
  context?: string;
  type: MemoryType;
  subject?: string;
  /** When it was last said. */
  at: number;
  times: number;
  chosen: boolean;
  /** Present for an instruction that could go with every chat: whether the user has approved that. */
  standing?: boolean;
}

export type ExportRequest = InAccount &
  (
    | { format: 'backup'; withChats?: boolean }
    | { format: 'csv' }
    | { format: 'markdown'; headings: MarkdownHeadings }
  );

export interface BackupStatus {
  lastAt?: number;
  /** Memories stored since then. */
  unsaved: number;
}

export interface TransferApi {
  /** Starts a file, or finds how far it came before. `viaApi` says that the user accepted the estimate. */
  openImport(request: OfFile & { name: string; viaApi: boolean }): Promise<ImportFile>;
  /** Stages a batch whose first item is the file's `from`th. Gives the statements found. Sending one twice is harmless. */
  stageImport(request: OfFile & Omit<ItemBatch, 'progress'> & { from: number }): Promise<string[]>;
  /** No further request goes for the file, and the review from before it was read again stands. */
  stopApiReading(request: OfFile): Promise<void>;
  discardImport(request: OfFile): Promise<void>;
  importStatus(request: InAccount): Promise<ImportStatus>;
  listStaged(request: InAccount & { group: ReviewGroup; limit: number }): Promise<ReviewRow[]>;
  /** Ticks or unticks one row or a whole group. */
  chooseStaged(
    request: InAccount & ({ id: string } | { group: ReviewGroup }) & { chosen: boolean },
  ): Promise<void>;
  approveStanding(request: InAccount & { id: string; standing: boolean }): Promise<void>;
  /** Adds the finished files. Once begun it goes on without the page, and after a crash. */
  addImport(request: InAccount): Promise<ImportBatch | undefined>;
  undoImport(request: InAccount & { batchId: string }): Promise<void>;
  /** Gives a blob address that lasts a minute, since a large store would not fit in a message. */
  exportStore(request: ExportRequest): Promise<string>;
  backupStatus(request: InAccount): Promise<BackupStatus>;
}
