import type { Switches } from '../stand-in/switches';
import { expectSentWith, expectStatus, FACT, QUESTION, waitForPreview } from './memories';
import { test as base, expect } from './test';

interface Primed {
  /** Loads a page, and waits until the extension is at work in it. */
  open(switches?: Partial<Switches>, path?: string): Promise<void>;
  /** Types a draft that calls for the memory, and waits for its preview. */
  draft(text?: string): Promise<void>;
  /** The server has had this one message, with the memory, and the composer is empty. */
  expectSentOnce(text?: string): Promise<void>;
}

/** A tab whose account holds one memory, `FACT`. */
export const test = base.extend<{ primed: Primed }>({
  primed: async ({ site, extension, chat, accountId }, use) => {
    await extension.api.addMemory({ accountId, text: FACT });
    await use({
      async open(switches = {}, path = '/new') {
        site.set({ streamMs: 0, ...switches });
        await chat.open(path);
        await expectStatus(extension, chat, { condition: 'on' });
      },
      async draft(text = QUESTION) {
        await chat.type(text);
        await waitForPreview(extension, chat);
      },
      async expectSentOnce(text = QUESTION) {
        await expect.poll(() => site.received.length, { intervals: [10] }).toBeGreaterThan(0);
        await chat.waitForReply();
        expect(site.prompts).toHaveLength(1);
        expectSentWith(site.prompts[0], FACT, text);
        expect(await chat.draft()).toBe('');
      },
    });
  },
});
