import { SyncError } from '../fault';

export interface WebDavLogin {
  url: string;
  user: string;
  password: string;
}

const LOCAL_HOST =
  /^(?:[^.:]+|.+\.(?:local|home\.arpa)|\[::1\]|(?:127|10)(?:\.\d+){3}|(?:192\.168|172\.(?:1[6-9]|2\d|3[01]))(?:\.\d+){2})$/;

/** A WebDAV folder's address. Plain HTTP shows the password to the network, so it must stay on the local one. */
export function readAddress(text: string): URL {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash)
    throw new SyncError('bad-address');
  if (url.host.includes('*')) throw new SyncError('bad-address');
  if (url.protocol === 'http:' && !LOCAL_HOST.test(url.hostname)) throw new SyncError('insecure-address');
  return url;
}
