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
  'src/chat/two.ts': importing('./one'),
};
const ALLOWED = {
  'src/recall/interface.ts': importing('../models/models'),
  'src/page/whole.ts': importing('../site'),
  'src/site/block.ts': importing('../block/block'),
  'src/engine/store.ts': importing('../store/account-db'),
};

test('the linter refuses every import that crosses the layers, and no other', () => {
  const project = mkdtempSync(join(tmpdir(), 'layers-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  for (const file of ['biome.json', '.gitignore']) cpSync(file, join(project, file));
  for (const [path, source] of Object.entries({ ...BREACHES, ...ALLOWED })) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), source);
  }

  const biome = resolve('node_modules/@biomejs/biome/bin/biome');
  const { status, stdout } = spawnSync(process.execPath, [biome, 'lint', '--reporter=github', 'src'], {
    cwd: project,
    encoding: 'utf8',
  });

  expect(status).toBe(1);
  expect(stdout.match(/src\/[\w/]+\.ts/g)?.sort()).toEqual(Object.keys(BREACHES).sort());
});
