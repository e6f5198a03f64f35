import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';

/** Every file under `folder`, by its path from there, in order. */
export const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();
