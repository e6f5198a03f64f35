import './running';
import { expect, test, vi } from 'vitest';
import { Engine } from '../../../src/engine/engine';
import { serveEngine } from '../../../src/engine/server';

vi.mock('wxt/browser', () => ({ browser: { runtime: { onConnect: { addListener() {} } } } }));

test('an engine that failed to open is opened again by the next request', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(Engine, 'open').mockRejectedValueOnce(new Error('disk fault'));
  const { captureTurn } = serveEngine(async () => {});
  await expect(captureTurn({})).rejects.toThrow('disk fault');
  await expect(captureTurn({})).rejects.toMatchObject({ code: 'no-consent' });
});
