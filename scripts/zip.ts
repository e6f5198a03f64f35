import { stat } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { zip } from 'wxt';
import { packedModels } from './models/pack';

const MAX_PACKAGE_MB = 120;
/** Apart from the everyday build, whose pinned id must not be lost to a rebuild. */
const OUT = join(process.env.CLAUDE_MEM_OUT ?? '.output', 'store');

// A build goes on without the models, and a package for the stores must not.
await packedModels();

for (const browser of ['chrome', 'firefox']) {
  const paths = await zip({
    browser,
    outDir: OUT,
    // Mozilla's reviewers rebuild from the sources, which WXT zips too; this file sets how they install.
    zip: { includeSources: ['.npmrc'], excludeSources: ['test/**', 'test-results/**'], compressionLevel: 6 },
    hooks: {
      // The stores sign with a key of their own, and refuse a package that names one.
      'build:manifestGenerated': (_wxt, manifest) => void delete manifest.key,
    },
  });
  for (const path of paths) {
    const megabytes = (await stat(path)).size / 1e6;
    console.log(`${relative('.', path)}: ${megabytes.toFixed(1)} MB`);
    if (megabytes >= MAX_PACKAGE_MB) throw new Error(`${path} must stay under ${MAX_PACKAGE_MB} MB.`);
  }
}
