import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bundleWorker, runtimeFiles } from '../../scripts/models/bundle';
import { builtFolder } from '../harness/extension';
import { bundle, sourcePath } from './bundle';
import { usualModel } from './usual/model';

/** The usual design's content script runs only here, so any other page in its browser is bare. */
export const USUAL_PATH = '/new?usual';
/** Here it keeps its vectors in memory between drafts. */
export const USUAL_IN_MEMORY_PATH = `${USUAL_PATH}&in-memory`;

/** The last build, with the probe in front of its content script and a script to seed its stores. */
export async function writeOurs(folder: string): Promise<void> {
  await cp(builtFolder(), folder, { recursive: true });
  const manifest = JSON.parse(await readFile(join(folder, 'manifest.json'), 'utf8'));
  manifest.content_scripts.find(({ world }) => world !== 'MAIN').js.unshift('probe.js');
  await writeFile(join(folder, 'manifest.json'), JSON.stringify(manifest));
  await writeFile(join(folder, 'probe.js'), await bundle('in-browser/probe.ts'));
  await writeFile(join(folder, 'store.js'), await bundle('in-browser/store.ts', 'store'));
}

/** The usual design as an extension of the same shape as ours, on the same runtime. */
export async function writeUsual(folder: string): Promise<void> {
  await cp(await usualModel(), join(folder, 'models', 'usual'), { recursive: true });
  for (const file of runtimeFiles())
    if ('absoluteSrc' in file) await cp(file.absoluteSrc, join(folder, file.relativeDest));
  const files = {
    'manifest.json': JSON.stringify({
      manifest_version: 3,
      name: 'The usual design',
      version: '1',
      permissions: ['offscreen', 'unlimitedStorage'],
      background: { service_worker: 'background.js' },
      content_scripts: [
        { matches: [`https://claude.ai${USUAL_PATH}*`], js: ['content.js'], run_at: 'document_start' },
      ],
      content_security_policy: { extension_pages: "script-src 'self' 'wasm-unsafe-eval'" },
    }),
    'engine.html': '<script src="engine.js"></script>',
    'engine.js': await bundle('usual/engine.ts'),
    'background.js': await bundle('usual/background.ts'),
    'content.js': await bundle('usual/content.ts'),
    'store.js': await bundle('usual/store.ts', 'store'),
    'worker.js': await bundleWorker(sourcePath('usual/worker.ts')),
  };
  for (const [name, contents] of Object.entries(files)) await writeFile(join(folder, name), contents);
}
