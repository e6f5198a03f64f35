// Runs first in every npm script, on a clone that may have nothing installed: Node's own modules only.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Its output goes to stderr, which leaves stdout to the command that was asked for. @param {string} command */
function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', process.stderr, process.stderr] });
  if (status === 0) return;
  console.error(`Set-up failed at: ${command}`);
  process.exit(1);
}

const { engines, dependencies, devDependencies } = readJson('package.json');
const oldestNode = engines.node.replace('>=', '');
if (process.versions.node.localeCompare(oldestNode, 'en', { numeric: true }) < 0) {
  console.error(`claude-mem needs Node ${oldestNode} or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const locked = readJson('package-lock.json').packages;
const isCurrent = Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
  const folder = `node_modules/${name}`;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === locked[folder]?.version;
});
// npm writes this file last, so an interrupted install lacks it.
const isInstalled = existsSync('node_modules/.package-lock.json');
if (!isInstalled || !isCurrent)
  run(`npm ${isInstalled ? 'install' : 'ci'} --include=dev --no-audit --no-fund`);
run('npm run --silent locales');
if (!existsSync('.wxt/tsconfig.json')) run('npx wxt prepare');
