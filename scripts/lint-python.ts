// Ruff's own WASM build, so that checking the training code needs no Python.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type Diagnostic, PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';

const ruff = new Workspace(
  { 'line-length': 120, lint: { select: ['E', 'F', 'W', 'B', 'UP', 'SIM'] } },
  PositionEncoding.Utf16,
);
const paths = readdirSync('training')
  .filter((name) => name.endsWith('.py'))
  .map((name) => `training/${name}`);

for (const path of paths) {
  if (process.argv.includes('--write')) writeFileSync(path, ruff.format(readFileSync(path, 'utf8')));
  const source = readFileSync(path, 'utf8');
  const faults = ruff
    .check(source)
    .map(({ start_location, code, message }: Diagnostic) => `${start_location.row} ${code} ${message}`);
  if (ruff.format(source) !== source)
    faults.push('1 Not formatted: run `npx tsx scripts/lint-python.ts --write`');
  for (const fault of faults) console.error(`${path}:${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
