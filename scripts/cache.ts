import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

/** Downloads and packed models, shared by every checkout. Safe to delete. */
export const CACHE =
  process.env.CLAUDE_MEM_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'claude-mem');

/** Makes `path` once. It appears whole or not at all, even when processes race or are killed. */
export async function makeOnce(path: string, make: (draft: string) => Promise<void>): Promise<string> {
  if (existsSync(path)) return path;
  await mkdir(dirname(path), { recursive: true });
  const scratch = await mkdtemp(`${path}.part-`);
  try {
    const draft = join(scratch, 'draft');
    await make(draft);
    if (!existsSync(path)) await rename(draft, path);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return path;
}
