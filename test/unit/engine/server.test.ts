import './running';
import { afterEach, expect, test, vi } from 'vitest';
import { Engine } from '../../../src/engine/engine';
import { serveEngine } from '../../../src/engine/server';
import { PORT_NAME } from '../../../src/protocol/wire';

const onConnect = vi.hoisted(() => ({ addListener: vi.fn() }));
vi.mock('wxt/browser', () => ({ browser: { runtime: { id: 'ours', onConnect } } }));

const HOUR = 3_600_000;

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** Connects a tab to the latest engine, and gives a way to close it. */
function openTab(): () => void {
  const onDisconnect = { addListener: vi.fn() };
  const port = { name: PORT_NAME, sender: { id: 'ours' }, onMessage: { addListener() {} }, postMessage() {} };
  onConnect.addListener.mock.lastCall[0]({ ...port, onDisconnect });
  return onDisconnect.addListener.mock.lastCall[0];
}

test('an engine that failed to open is opened again by the next request', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(Engine, 'open').mockRejectedValueOnce(new Error('disk fault'));
  const { captureTurn } = serveEngine(
    async () => {},
    () => {},
  );
  await expect(captureTurn({})).rejects.toThrow('disk fault');
  await expect(captureTurn({})).rejects.toMatchObject({ code: 'no-consent' });
});

test('the engine is needed while it has a client or work, and again when either comes', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const isBusy = vi.spyOn(Engine.prototype, 'isBusy', 'get').mockReturnValue(true);
  const setNeeded = vi.fn();
  const isNeededAfter = (ms: number) =>
    vi.advanceTimersByTimeAsync(ms).then(() => setNeeded.mock.lastCall[0]);
  const { captureTurn } = serveEngine(async () => {}, setNeeded);
  await captureTurn({}).catch(() => {});
  expect(await isNeededAfter(HOUR)).toBe(true);
  isBusy.mockReturnValue(false);
  expect(await isNeededAfter(HOUR)).toBe(false);

  const closeTab = openTab();
  expect(await isNeededAfter(HOUR)).toBe(true);
  closeTab();
  expect(await isNeededAfter(HOUR)).toBe(false);

  await captureTurn({}).catch(() => {});
  expect(await isNeededAfter(0)).toBe(true);
  expect(await isNeededAfter(HOUR)).toBe(false);
});
