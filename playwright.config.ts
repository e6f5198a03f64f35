import { join } from 'node:path';
import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/browser',
  globalSetup: './test/harness/global-setup.ts',
  outputDir: join(process.env.CLAUDE_MEM_OUT ?? '.', 'test-results'),
  // One browser, with its models loaded once, serves every test.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
});
