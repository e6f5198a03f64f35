import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Boot } from './model';

/** The app's script and style sheet, by URL path. */
export async function bundleApp(): Promise<Map<string, string>> {
  const { outputFiles } = await build({
    entryPoints: { app: fileURLToPath(new URL('app/main.tsx', import.meta.url)) },
    bundle: true,
    minify: true,
    write: false,
    outdir: 'assets',
    jsx: 'automatic',
    // The project's own tsconfig would compile the JSX for Preact.
    tsconfigRaw: {},
    define: { 'process.env.NODE_ENV': '"production"' },
  });
  return new Map(outputFiles.map((file) => [`/assets/app.${file.path.split('.').at(-1)}`, file.text]));
}

const policy = (nonce: string) =>
  [
    `script-src 'strict-dynamic' 'nonce-${nonce}'`,
    "style-src 'self' 'unsafe-inline'",
    "connect-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
  ].join('; ');

export function sendDocument(response: ServerResponse, boot: Boot, accountId: string | undefined): void {
  const nonce = randomUUID();
  response.writeHead(200, {
    'content-type': 'text/html; charset=utf-8',
    'cache-control': boot.switches.isCacheable ? 'private, max-age=0' : 'no-store',
    'content-security-policy': policy(nonce),
    'set-cookie': `lastActiveOrg=${accountId ?? '; Max-Age=0'}; Path=/; Secure; SameSite=Lax`,
  });
  response.end(`<!doctype html>
<html lang="${boot.switches.locale}">
<head>
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Stand-in for claude.ai</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/assets/app.css">
</head>
<body>
<textarea id="static-composer-input" aria-label="Write your prompt to Claude"></textarea>
<div id="root"></div>
<script id="boot" type="application/json">${JSON.stringify(boot).replaceAll('<', '\\u003c')}</script>
<script nonce="${nonce}" src="/assets/app.js"></script>
</body>
</html>`);
}
