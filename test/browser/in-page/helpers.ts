import type { Locator } from '@playwright/test';
import type { MemoryPatch } from '../../../src/protocol/library';
import { expectAccessible } from '../../harness/axe';
import { button } from '../../harness/locators';
import { storedTexts } from '../../harness/memories';
import { UI_HOST } from '../../harness/reveal';
import { test as base } from '../../harness/test';

export { expect } from '@playwright/test';

interface Store {
  add(text: string, patch?: MemoryPatch): Promise<string>;
  /** A pinned memory goes with any first message, so a test of the UI needn't lean on the ranking. */
  pin(...texts: string[]): Promise<void>;
  active(): Promise<string[]>;
}

export const test = base.extend<{ store: Store }>({
  store: async ({ extension, accountId }, use) => {
    const { api } = extension;
    const store: Store = {
      async add(text, patch) {
        const { id } = await api.addMemory({ accountId, text });
        if (patch) await api.updateMemories({ accountId, ids: [id], patch });
        return id;
      },
      async pin(...texts) {
        for (const text of texts) await store.add(text, { delivery: 'pinned' });
      },
      active: async () => (await storedTexts(extension, accountId)).sort(),
    };
    await use(store);
  },
});

/** The one text field on show, in its frame. */
export const field = (ui: Locator) => ui.locator('iframe').contentFrame().getByRole('textbox');

export const expectAccessibleUi = (ui: Locator) => expectAccessible(ui.page(), UI_HOST);

export async function chooseFromMenu(ui: Locator, item: string): Promise<void> {
  await ui.locator('[data-menu]').click();
  await button(ui, item).click();
}

export const PEANUTS = 'I am allergic to peanuts.';
export const BICYCLE = 'I have no car and go everywhere by bicycle.';
export const PYTHON = 'I use Python for all my scripts.';
