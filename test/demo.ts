// `npm run demo`: the built extension on the stand-in, in a throwaway profile that can reach nothing else.
import { hasDisplay } from '../scripts/display';
import { ChatPage } from './harness/chat-page';
import { Extension } from './harness/extension';
import { StandIn } from './stand-in/server';

const STEPS = `
The browser's claude.ai is a local stand-in, with canned replies. Nothing leaves this machine.

  1. On the welcome tab, choose "Turn on memory".
  2. On the chat tab, send:         I'm vegetarian, and I'm allergic to peanuts.
  3. Start a new chat, and type:    What should I cook for dinner tonight?
     The memory shows by the box before you send, and goes with your message.

Close the browser to end the demo. Its memories go with it.
`;

if (!hasDisplay()) {
  console.error('The demo opens a browser window, and there is no display. `npm test` needs none.');
  process.exit(1);
}

const site = await StandIn.start();
const extension = await Extension.launch(site, { headless: false });
const { context } = extension;
const blankTabs = context.pages().filter((page) => page.url() === 'about:blank');
await (await ChatPage.create(context, site)).open();
await Promise.all(blankTabs.map((page) => page.close()));
await context
  .pages()
  .find((page) => page.url().endsWith('/welcome.html'))
  ?.bringToFront();
console.log(STEPS);

await context.waitForEvent('close', { timeout: 0 });
await extension.close();
await site.close();
