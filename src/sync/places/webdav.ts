import { createClient, getPatcher } from 'webdav';
import { type SyncCause, SyncError } from '../fault';
import type { Place } from '../place';
import { readAddress, type WebDavLogin } from './address';

const TIMEOUT_MS = 60_000;
const NOT_FOUND = 404;

const CAUSES: Record<number, SyncCause> = {
  401: 'unauthorized',
  404: 'no-place',
  409: 'no-place',
  413: 'full',
  507: 'full',
};

// The browser's cookies would override the login, and a redirect would lead to a host that the user didn't name.
getPatcher().patch('fetch', (url, options) =>
  fetch(url as string, {
    ...(options as RequestInit),
    credentials: 'omit',
    cache: 'no-store',
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error) => Promise.reject(new SyncError('unreachable', String(error)))),
);

const statusOf = (error: unknown) => (error as { status?: number }).status;

/** `forbidden` is what a 403 or 405 means for this request. */
const failing = (forbidden: SyncCause) => (error: unknown) => {
  if (error instanceof SyncError) throw error;
  const status = statusOf(error);
  if (status === undefined) throw new SyncError(error instanceof DOMException ? 'unreachable' : 'no-place');
  const cause = status === 403 || status === 405 ? forbidden : (CAUSES[status] ?? 'refused');
  throw new SyncError(cause, `HTTP ${status}`);
};

function unlessMissing(error: unknown): undefined {
  if (statusOf(error) !== NOT_FOUND) throw error;
}

export function webDavPlace({ url, user, password }: WebDavLogin): Place {
  // The client's own header can't hold a password beyond Latin-1.
  const login = btoa(String.fromCharCode(...new TextEncoder().encode(`${user}:${password}`)));
  const client = createClient(readAddress(url).href, { headers: { Authorization: `Basic ${login}` } });
  return {
    async list() {
      const items = await client.getDirectoryContents('/').catch(unlessMissing).catch(failing('no-place'));
      if (!items) await client.createDirectory('/').catch(failing('read-only'));
      return (items ?? []).flatMap(({ type, basename, size }) =>
        type === 'file' ? { name: basename, size } : [],
      );
    },
    async read(name) {
      const data = await client.getFileContents(name).catch(unlessMissing).catch(failing('unauthorized'));
      return data === undefined ? undefined : new Uint8Array(data as ArrayBuffer);
    },
    async write(name, bytes) {
      await client
        .putFileContents(name, bytes.slice().buffer, { contentLength: false })
        // Some servers deny that a folder exists to one who may not write in it.
        .catch((error) => failing('read-only')(statusOf(error) === NOT_FOUND ? { status: 403 } : error));
    },
    remove: (name) => client.deleteFile(name).catch(unlessMissing).catch(failing('read-only')),
  };
}
