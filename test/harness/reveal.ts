import { type CDPSession, type Locator, type Page, selectors } from '@playwright/test';

/** The tag of every element that hosts the in-page UI. */
export const UI_HOST = 'claude-mem-ui';

let registration: Promise<void> | undefined;

/** A custom engine makes Playwright run a whole query in the page's world, where the roots were revealed. */
export function registerPageWorld(): Promise<void> {
  registration ??= selectors.register(
    'page-world',
    '({ query: (root) => root, queryAll: (root) => [root] })',
  );
  return registration;
}

const WATCH_FOR_HOSTS = `new MutationObserver(() => {
  if ([...document.querySelectorAll('${UI_HOST}')].some((host) => !host.shadowRoot)) revealHosts();
}).observe(document, { childList: true, subtree: true });`;

async function revealHosts(session: CDPSession): Promise<void> {
  const expression = `[...document.querySelectorAll('${UI_HOST}')].find((host) => !host.shadowRoot)`;
  for (;;) {
    const { objectId } = (await session.send('Runtime.evaluate', { expression })).result;
    if (!objectId) return;
    const { node } = await session.send('DOM.describeNode', { objectId, pierce: true });
    const { object } = await session.send('DOM.resolveNode', {
      backendNodeId: node.shadowRoots?.[0].backendNodeId,
    });
    await session.send('Runtime.callFunctionOn', {
      objectId: object.objectId,
      functionDeclaration: "function () { Object.defineProperty(this.host, 'shadowRoot', { value: this }); }",
    });
  }
}

/**
 * Uses the debugger to open our closed shadow roots to locators and axe in one tab, from now on.
 * The locator that it returns holds every host.
 */
export async function revealUi(page: Page): Promise<Locator> {
  const session = await page.context().newCDPSession(page);
  // A navigation or a closed tab can take a host away at any step.
  const reveal = () => revealHosts(session).catch(() => {});
  await page.exposeFunction('revealHosts', reveal);
  await page.addInitScript(WATCH_FOR_HOSTS);
  await page.evaluate(WATCH_FOR_HOSTS);
  await reveal();
  return page.locator(`${UI_HOST} >> page-world=`);
}
