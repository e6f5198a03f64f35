/** One press of "Add to memory". It holds no memory's text. */
export interface ImportBatch {
  id: string;
  at: number;
  fileNames: string[];
  /** Statements that went into memory. */
  added: number;
  /** Doubtful candidates, left in the inbox. */
  pending: number;
  /** Memories that a backup brought or changed. */
  restored: number;
  /** Past chats that it kept. */
  chats?: number;
}
