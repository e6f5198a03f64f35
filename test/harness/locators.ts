import type { Locator, Page } from '@playwright/test';

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole('button', { name, exact: true });

/** The texts of the memories that the popup or the library lists. */
export const listedTexts = (page: Page): Locator => page.getByRole('listitem').locator('.words');
