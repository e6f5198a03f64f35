import { stat } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { zip } from 'wxt';
import { name, version } from '../package.json';
import { packedModels } from './models/pack';
import { zipSources } from './sources';

const MAX_PACKAGE_MB = 120;
/** The most that addons.mozilla.org takes. */
const MAX_SOURCES_MB = 200;
/** Apart from the everyday build, whose pinned id must not be lost to a rebuild. */
const OUT = join(process.env.CLAUDE_MEM_OUT ?? '.output', 'store');

async function checkSize(path: string, maxMegabytes: number): Promise<void> {
  const megabytes = (await stat(path)).size / 1e6;
  console.log(`${relative('.', path)}: ${megabytes.toFixed(1)} MB`);
  if (megabytes >= maxMegabytes) throw new Error(`${path} must stay under ${maxMegabytes} MB.`);
}

// A build goes on without the models, and a package for the stores must not.
const models = await packedModels();

for (const browser of ['chrome', 'firefox']) {
  const paths = await zip({
    browser,
    outDir: OUT,
    zip: { zipSources: false, compressionLevel: 6 },
    hooks: {
      // The stores sign with a key of their own, and refuse a package that names one.
      'build:manifestGenerated': (_wxt, manifest) => void delete manifest.key,
    },
  });
  for (const path of paths) await checkSize(path, MAX_PACKAGE_MB);
}

const sources = join(OUT, `${name}-${version}-sources.zip`);
await zipSources(sources, models);
await checkSize(sources, MAX_SOURCES_MB);
