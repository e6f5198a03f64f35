const MEGABYTE = 1024 * 1024;

/** Each holds for one picked file. They are stated in docs/import-and-export.md. */
export const LIMITS = {
  /** JSON, once unpacked. */
  jsonBytes: 2048 * MEGABYTE,
  /** One chat or one backup, which is held in memory whole. */
  recordBytes: 400 * MEGABYTE,
  listBytes: 64 * MEGABYTE,
  nesting: 100,
  zipEntries: 50_000,
  listEntries: 200_000,
} as const;

/** Why a file can't be imported. The view words it. */
export type Fault =
  | { cause: 'empty' | 'truncated' | 'unknown-encoding' | 'unsupported' | 'unreadable' | 'unknown-json' }
  | { cause: 'damaged-zip' | 'encrypted-zip' | 'nested-zip' | 'office-file' | 'no-export' | 'no-entries' }
  /** A genuine part of an export that holds no chats or memories. It is a fault only when picked alone. */
  | { cause: 'side-file' }
  | { cause: 'invalid-json'; detail: string }
  | { cause: 'open-quote'; row: number }
  | { cause: 'no-text-column' | 'password-table' }
  | { cause: 'too-large'; megabytes: number }
  | { cause: 'too-deep' | 'too-many-files' | 'too-many-entries'; limit: number }
  | { cause: 'manifest'; files: string[] }
  | { cause: 'newer-backup'; version: number }
  | { cause: 'invalid-backup'; path: string };

export class FileError extends Error {
  constructor(readonly fault: Fault) {
    super(fault.cause);
  }
}

export function checkSize(bytes: number, limit: number): void {
  if (bytes > limit) throw new FileError({ cause: 'too-large', megabytes: limit / MEGABYTE });
}
