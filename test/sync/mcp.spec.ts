import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { seedStore } from '../browser/ui/store';
import { expectAccessible } from '../harness/axe';
import { ChatPage } from '../harness/chat-page';
import { expectTurns, FACT, memoriesOf, QUESTION } from '../harness/memories';
import { CLIENT_NAME, InstalledServer } from './mcp-server';
import { test as base, expect, manySeeds, PASSPHRASE } from './test';
import { LOGIN } from './webdav-server';

const test = base.extend<{ mcp: InstalledServer }, { installed: InstalledServer }>({
  installed: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const installed = new InstalledServer();
      await use(installed);
      installed.remove();
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  // It names `dav`, so that its servers end before that one does.
  mcp: async ({ installed, dav: _dav }, use) => {
    await use(installed);
    await installed.closeClients();
  },
});

function filesOf({ env }: InstalledServer, accountId: string): string[] {
  const home = join(env.XDG_CONFIG_HOME, 'claude-mem-mcp', accountId);
  const paths = readdirSync(home, { recursive: true, encoding: 'utf8' }).map((name) => join(home, name));
  return paths.filter((path) => statSync(path).isFile());
}

const onDisk = (mcp: InstalledServer, accountId: string) =>
  filesOf(mcp, accountId)
    .map((path) => readFileSync(path, 'latin1'))
    .join();

test('what is told in a chat is recalled over MCP, until it is deleted in the popup', async ({
  mcp,
  device,
  link,
  site,
  accountId,
}) => {
  const home = await device();
  await link(home, 'Home');
  const chat = await ChatPage.create(home.context, site);
  await chat.open();
  await chat.send(`Remember this: ${FACT}`);
  await expectTurns(home, accountId, 1);
  await home.api.syncNow({ accountId });

  const page = await home.openPage('library.html#sync');
  await page.getByLabel('Include “remember”').check();
  await expectAccessible(page);
  const [, setUp, , json] = await page.locator('pre').allTextContents();
  expect(mcp.run(setUp, LOGIN.password, 'incorrect horse battery')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not this place’s passphrase'),
  });
  expect(mcp.run(setUp, LOGIN.password, PASSPHRASE)).toMatchObject({ status: 0 });
  expect(onDisk(mcp, accountId)).not.toContain(PASSPHRASE);
  for (const path of filesOf(mcp, accountId)) expect(statSync(path).mode & 0o077).toBe(0);

  const server = await mcp.connect(JSON.parse(json).mcpServers['claude-mem']);
  expect(await server.call('recall', { task: QUESTION })).toMatch(/Falmouth.*said \d{4}-\d\d-\d\d/);
  expect(await server.call('remember', { text: 'I keep bees on the roof.' })).toContain('inbox');
  expect(await server.call('remember', { text: 'My password is hunter2hunter2' })).toMatch(/^Error.*secret/);
  expect(await server.call('search', { query: 'bees' })).not.toContain('bees');
  await expect
    .poll(() => home.api.syncNow({ accountId }).then(() => home.api.summary({ accountId })))
    .toMatchObject({ active: 1, pending: 1 });
  await page.goto(`${home.origin}/library.html#inbox`);
  await expect(page.getByText('A model wrote it')).toBeVisible();
  await page.goto(`${home.origin}/library.html#memories`);
  await page.getByText('Petrel').first().click();
  await expect(page.getByText(`Given to ${CLIENT_NAME}`)).toBeVisible();

  const popup = await home.openPage('popup.html');
  await popup.getByRole('button', { name: 'Delete' }).click();
  await expect(popup.getByText('Petrel')).toHaveCount(0);
  await home.api.syncNow({ accountId });
  expect(await server.call('recall', { task: QUESTION })).not.toContain('Falmouth');
  await server.close();
  expect(onDisk(mcp, accountId)).not.toContain('Falmouth');
});

test('over a folder, no tool gives what is locked, waiting, forgotten or a project’s', async ({
  mcp,
  dav,
  device,
  link,
  accountId,
}) => {
  const home = await device();
  const boat = (name: string, more = {}) => ({ text: `My sailboat is called ${name}.`, ...more });
  await seedStore(home, accountId, [
    boat('Open'),
    boat('Locked', { delivery: 'ask' }),
    boat('Waiting', { state: 'pending', review: 'unsure' }),
    boat('Forgotten', { state: 'withdrawn' }),
    boat('Archived', { state: 'archived' }),
    boat('Scoped', { projectId: 'regatta' }),
  ]);
  await link(home, 'Home');
  const setUp = (account: string) =>
    mcp.run(`claude-mem-mcp setup --account ${account} --folder '${dav.folder}'`, PASSPHRASE);
  expect(setUp('another').stderr).toContain('another claude.ai account');
  expect(mcp.run('claude-mem-mcp serve --account another')).toMatchObject({ status: 1, stdout: '' });
  expect(setUp(accountId)).toMatchObject({ status: 0 });

  async function boatsGiven(...more: string[]) {
    const server = await mcp.connect({ args: ['serve', '--account', accountId, ...more] });
    expect(await server.tools()).toEqual(['recall', 'search', 'profile']);
    const answers = [
      await server.call('recall', { task: 'What is my sailboat called?' }),
      await server.call('recall', { task: 'What do you know about me?' }),
      await server.call('search', { query: 'sailboat' }),
      await server.call('profile'),
    ];
    expect(answers.at(-1)).toMatch(/^## me\n- My sailboat is called Open/);
    return [...new Set(answers.join().match(/(?<=called )\w+/g))].sort();
  }
  expect(await boatsGiven()).toEqual(['Open']);
  expect(await boatsGiven('--project', 'regatta')).toEqual(['Open', 'Scoped']);
});

test('with the place down it answers and says so, and what two servers took waits for it', async ({
  mcp,
  dav,
  device,
  link,
  accountId,
}) => {
  const home = await device();
  await home.api.addMemory({ accountId, text: FACT });
  await link(home, 'Home');
  mcp.run(
    `claude-mem-mcp setup --account ${accountId} --url '${dav.url}' --user ${LOGIN.user}`,
    LOGIN.password,
    PASSPHRASE,
  );
  const connect = () => mcp.connect({ args: ['serve', '--account', accountId, '--allow-remember'] });

  await dav.stop();
  const [one, two] = [await connect(), await connect()];
  expect(await one.call('search', { query: 'Petrel' })).toMatch(/Falmouth.*\n.*may be out of date/);
  await one.call('remember', { text: 'I keep bees.' });
  await two.call('remember', { text: 'I fly kites.' });
  await mcp.closeClients();
  await dav.start();
  await connect();
  await expect
    .poll(() => home.api.syncNow({ accountId }).then(() => memoriesOf(home, accountId)))
    .toEqual(
      expect.arrayContaining([
        expect.objectContaining({ text: 'I keep bees.', state: 'pending' }),
        expect.objectContaining({ text: 'I fly kites.', state: 'pending' }),
        expect.objectContaining({ text: FACT, events: [expect.objectContaining({ via: CLIENT_NAME })] }),
      ]),
    );
});

test('it answers from 10,000 memories', async ({ mcp, dav, device, link, accountId }) => {
  test.slow();
  const home = await device();
  await seedStore(home, accountId, [{ text: FACT }, ...manySeeds(9999)]);
  await link(home, 'Home');
  await home.killEngine();
  mcp.run(
    `claude-mem-mcp setup --account ${accountId} --url '${dav.url}' --user ${LOGIN.user}`,
    LOGIN.password,
    PASSPHRASE,
  );

  const seconds = [];
  while (seconds.length < 3) {
    const started = Date.now();
    const server = await mcp.connect({ args: ['serve', '--account', accountId] });
    const answer = await server.call('recall', { task: QUESTION });
    seconds.push((Date.now() - started) / 1000);
    expect(answer).toContain('Falmouth');
    await server.close();
  }
  console.log('From the start of the process to its first recall:', { seconds });
});
