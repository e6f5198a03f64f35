// Rebuilds the Firefox package from the sources package, as Mozilla does, with no cache and no way to the base model.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { filesIn } from '../../scripts/files';
import { unpack } from '../harness/unpack';

const hashOf = (path: string) => createHash('sha256').update(readFileSync(path)).digest('hex');
const hashesIn = (folder: string) => filesIn(folder).map((file) => `${file} ${hashOf(join(folder, file))}`);

const scratch = mkdtempSync(join(tmpdir(), 'claude-mem-sources-'));
try {
  const [empty, out] = [join(scratch, 'empty'), join(scratch, 'out')];
  execSync('npm run build-for-amo', {
    cwd: await unpack('sources', scratch),
    env: { ...process.env, CLAUDE_MEM_CACHE: empty, CLAUDE_MEM_MODELS: empty, CLAUDE_MEM_OUT: out },
  });
  const rebuilt = hashesIn(join(out, 'firefox-mv3'));
  expect(rebuilt).toEqual(hashesIn(await unpack('firefox', scratch)));
  console.log(`ok  The sources give the Firefox package's ${rebuilt.length} files, byte for byte`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
