import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';

const model = {
  repository: 'maker/model',
  revision: 'abc',
  sha256: { 'tokenizer.json': createHash('sha256').update('genuine').digest('hex') },
};
let scratch: string;

beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), 'hub-'));
  vi.stubEnv('CLAUDE_MEM_CACHE', join(scratch, 'cache'));
  vi.stubEnv('CLAUDE_MEM_MODELS', '');
  vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.resetModules();
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(scratch, { recursive: true });
});

/** Points HF_ENDPOINT at a hub that always answers so, and returns the paths that it is asked for. */
async function serveHub(status: number, body: string): Promise<string[]> {
  const paths: string[] = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    response.writeHead(status, { connection: 'close' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${server.address().port}/`);
  return paths;
}

async function read(): Promise<string> {
  const { readPublished } = await import('../../../scripts/models/hub');
  return String(await readPublished(model, 'tokenizer.json'));
}

test('a file is fetched at its pinned revision, once', async () => {
  const paths = await serveHub(200, 'genuine');
  expect([await read(), await read()]).toEqual(['genuine', 'genuine']);
  expect(paths).toEqual(['/maker/model/resolve/abc/tokenizer.json']);
});

test('a folder can stand for the hub', async () => {
  mkdirSync(join(scratch, model.repository), { recursive: true });
  writeFileSync(join(scratch, model.repository, 'tokenizer.json'), 'genuine');
  vi.stubEnv('CLAUDE_MEM_MODELS', scratch);
  expect(await read()).toBe('genuine');
});

test('an altered file stops the build, and is not kept', async () => {
  await serveHub(200, 'altered');
  const { modelAssets } = await import('../../../scripts/models/bundle');
  await expect(modelAssets()).rejects.toThrow('not the pinned');
  expect(readdirSync(join(scratch, 'cache', 'downloads'))).toEqual([]);
});

test('with no hub the build says so, and goes on without the models', async () => {
  await serveHub(403, '');
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const { modelAssets } = await import('../../../scripts/models/bundle');
  expect(await modelAssets()).toEqual([]);
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/HTTP 403\nBuilding WITHOUT MODELS/));
});
