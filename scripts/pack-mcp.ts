import { execSync } from 'node:child_process';
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { MODELS_FOLDER } from '../src/models/messages';
import { licences } from './licences';
import { packedModels } from './models/pack';

const OUT = resolve(process.env.CLAUDE_MEM_OUT ?? '.output');
const FOLDER = join(OUT, 'mcp');
/** It brings the native runtime, so it is installed and not bundled. */
const RUNTIME = '@huggingface/transformers';

const manifestOf = async (folder: string) => JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
const { version, license, engines } = await manifestOf('.');

await rm(FOLDER, { recursive: true, force: true });
await build({
  entryPoints: ['src/mcp/main.ts'],
  outdir: FOLDER,
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  external: [RUNTIME],
  // Bundled CommonJS libraries call `require`.
  banner: {
    js: "#!/usr/bin/env node\nimport { createRequire as requireFor } from 'node:module';\nconst require = requireFor(import.meta.url);",
  },
});
await cp(await packedModels(), join(FOLDER, MODELS_FOLDER), { recursive: true });
await cp('docs/mcp.md', join(FOLDER, 'README.md'));
await writeFile(join(FOLDER, 'LICENSES.txt'), licences(['@modelcontextprotocol/server']));
const manifest = {
  name: 'claude-mem-mcp',
  description: 'Your claude-mem memory, as an MCP server.',
  version,
  license,
  engines,
  type: 'module',
  bin: { 'claude-mem-mcp': 'main.js' },
  dependencies: { [RUNTIME]: (await manifestOf(join('node_modules', RUNTIME))).version },
};
await writeFile(join(FOLDER, 'package.json'), JSON.stringify(manifest, null, 2));
const name = execSync('npm pack --silent --pack-destination ..', { cwd: FOLDER, encoding: 'utf8' }).trim();
console.log(join(OUT, name));
