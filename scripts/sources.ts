import { execFileSync } from 'node:child_process';
import { createWriteStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join, posix, sep } from 'node:path';
import { Writable } from 'node:stream';
import { Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js';
import { filesIn } from './files';
import { ENCLOSED_MODELS } from './models/pack';

/**
 * Zips what Mozilla rebuilds the add-on from: the files that git tracks, but for the tests, and the packed `models`.
 * Its build may download only through package managers, and must give the same bytes. Packing calibrates in floating
 * point, which can round otherwise on another processor, so the base model would not do in their place.
 */
export async function zipSources(path: string, models: string): Promise<void> {
  const zip = new ZipWriter(Writable.toWeb(createWriteStream(path)));
  const add = async (name: string, file: string) => zip.add(name, new Uint8ArrayReader(await readFile(file)));
  const tracked = execFileSync('git', ['ls-files', '-z', ':!test'], { encoding: 'utf8' });
  for (const file of tracked.split('\0').filter(Boolean)) await add(file, file);
  for (const file of filesIn(models))
    await add(posix.join(ENCLOSED_MODELS, basename(models), ...file.split(sep)), join(models, file));
  await zip.close();
}
