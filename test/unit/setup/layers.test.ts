import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const importing = (path: string) => `import { thing } from '${path}';\nexport const other = thing;\n`;

const BREACHES = {
  'src/recall/store.ts': importing('../store/account-db'),
  'src/recall/host.ts': importing('../models/host'),
  'src/judge/claude/deep.ts': importing('../../engine/api'),
  'src/block/browser.ts': 'export const title = document.title;\n',
  'src/page/heavy.ts': importing('dexie'),
  'src/page/host.ts': importing('../models/host'),
  'src/page/part.ts': importing('../site/routes'),
  'src/site/heavy.ts': importing('dexie'),
  'src/site/feature.ts': importing('../page/session'),
  'src/ui/host.ts': importing('../models/host'),
  'src/engine/site.ts': importing('../site/routes'),
  'src/engine/tables.ts': importing('dexie'),
  'src/core/account.ts': importing('../engine/account'),
  'src/ui/store.ts': importing('../store/account-db'),
  'src/chat/one.ts': "import { other } from './two';\nexport const thing = () => other;\n",
  'src/memory/one.ts': "import type { Two } from './two';\nexport type One = Two[];\n",
  'src/memory/two.ts': "import type { One } from './one';\nexport type Two = { one: One };\n",
  'src/chat/two.ts': importing('./one'),
};
const ALLOWED = {
  'src/recall/interface.ts': importing('../models/models'),
  'src/page/whole.ts': importing('../site'),
  'src/site/block.ts': importing('../block/block'),
  'src/engine/store.ts': importing('../store/account-db'),
};

function projectOf(sources) {
  const project = mkdtempSync(join(tmpdir(), 'layers-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  for (const file of ['biome.json', '.gitignore']) cpSync(file, join(project, file));
  for (const [path, source] of Object.entries(sources)) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), source);
  }
  return project;
}

test('the linter refuses every import that crosses the layers, and no other', () => {
  const project = projectOf({ ...BREACHES, ...ALLOWED });
  const biome = resolve('node_modules/@biomejs/biome/bin/biome');
  const { status, stdout } = spawnSync(process.execPath, [biome, 'lint', '--reporter=github', 'src'], {
    cwd: project,
    encoding: 'utf8',
  });

  expect(status).toBe(1);
  expect(stdout.match(/src\/[\w/]+\.ts/g)?.sort()).toEqual(Object.keys(BREACHES).sort());
});

test('a cycle of folders is refused, though no file is in one and its imports are of types', () => {
  const naming = (path) => `import type { Thing } from '${path}';\nexport type Other = Thing;\n`;
  const thing = 'export type Thing = string;\n';
  const chain = {
    'tsconfig.json': '{}',
    'src/a/deep/user.ts': naming('../../b/thing'),
    'src/b/user.ts': naming('../c/thing'),
    'src/a/thing.ts': thing,
    'src/b/thing.ts': thing,
    'src/c/thing.ts': thing,
  };
  const command = [resolve('node_modules/tsx/dist/cli.mjs'), resolve('scripts/folder-cycles.ts')];
  const check = (sources) =>
    spawnSync(process.execPath, command, { cwd: projectOf(sources), encoding: 'utf8' });

  expect(check(chain).status).toBe(0);
  const { status, stderr } = check({ ...chain, 'src/c/user.ts': naming('../a/thing') });
  expect(status).toBe(1);
  expect(stderr).toContain('src/c/user.ts imports src/a/thing.ts');
});
