import { fileURLToPath } from 'node:url';
import { defineConfig, type ResolvedPublicFile } from 'wxt';
import { licences } from './scripts/licences';
import { compileLocales, manifestLocales } from './scripts/locales/compile';
import { modelAssets } from './scripts/models/bundle';

// Pins the extension's id, and so its store, wherever the folder lies.
const PUBLIC_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAwL/1cgst8oOusBL//uJhy67v0OqSKZ47Qahii424Z9vHwpfKvYw6yEmI8wJPXkeOXMWaY1sybxVWQ/pF7VS6seTvODMG87IkDFtj8QD8awyE5SP3Ng7xvFWUCjHU9tWNNiWGhX6dePU9hSGkZ2KCFbpDXwEqpVfQoqaPEAFd3a40k3yCiTsyZmuDMVE1g7foQ3juAWtxUgwSPLe6yFlZw+lzyTezBDldnsbDsEIbt5aEQb5oFN1Tk83/TfIx3b+ZVz1/u40KRPdK7s6ASAlLGkgevP+yJAdoROorbN99pq8csx1HkKw/XwaMbTVoG0OVw1oFDWlfaxqKAoVspkIrgQIDAQAB';

const ICU_PARSER = '@formatjs/icu-messageformat-parser';

let models: ResolvedPublicFile[] = [];

export default defineConfig({
  imports: false,
  outDir: process.env.CLAUDE_MEM_OUT ?? '.output',
  manifestVersion: 3,
  manifest: ({ browser }) => ({
    name: 'claude-mem',
    description: '__MSG_description__',
    default_locale: 'en',
    permissions: browser === 'firefox' ? ['unlimitedStorage'] : ['unlimitedStorage', 'offscreen'],
    host_permissions: ['https://claude.ai/*'],
    // Asked for one host at a time: the API's, or that of the user's WebDAV server.
    optional_host_permissions: ['https://*/*', 'http://*/*'],
    incognito: 'not_allowed',
    commands: { _execute_action: { suggested_key: { default: 'Alt+Shift+M' } } },
    content_security_policy: {
      extension_pages:
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src 'self' https: http:",
    },
    ...(browser === 'firefox' && {
      browser_specific_settings: {
        gecko: {
          // Firefox keeps the store under it, so it must never change.
          id: '{11676de5-5e71-4f6a-a8ff-4775a2af0780}',
          strict_min_version: '140.0',
          // Words leave the browser only if the user turns on sync, or the Claude extractor with their own key.
          data_collection_permissions: {
            required: ['none'],
            optional: ['personalCommunications', 'authenticationInfo'],
          },
        },
      },
    }),
    ...(browser !== 'firefox' && {
      key: PUBLIC_KEY,
      // The styles use `light-dark()`.
      minimum_chrome_version: '123',
    }),
  }),
  vite: () => ({
    // The engine is one large chunk, read from disk.
    build: { chunkSizeWarningLimit: 3000 },
    // Messages are parsed at build time.
    resolve: { alias: { [ICU_PARSER]: fileURLToPath(import.meta.resolve(`${ICU_PARSER}/no-parser.js`)) } },
  }),
  hooks: {
    async 'build:before'() {
      compileLocales();
      models = await modelAssets();
    },
    'vite:build:extendConfig'(_entrypoints, config) {
      config.define = { ...config.define, 'import.meta.env.KEYWORDS_ONLY': models.length === 0 };
    },
    'build:publicAssets'(_wxt, files) {
      files.push(...models, ...manifestLocales(), { relativeDest: 'LICENSES.txt', contents: licences() });
    },
  },
});
