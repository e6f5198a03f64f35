import { join } from 'node:path';
import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/browser',
  globalSetup: './test/harness/global-setup.ts',
  outputDir: join(process.env.CLAUDE_MEM_OUT ?? '.', 'test-results'),
  // Each worker has one browser, with its models loaded once, for all its tests.
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
});
