import { placeOfPath } from './routes';
import { closest, isLive, MARKS, SELECTORS } from './selectors';
import { mountedRows, precedes } from './transcript';

const TAB_TITLE = /^(.+) [-–|] Claude$/;

/** Links to a project that are neither in the sidebar nor in a message. */
function projectLinks(): HTMLAnchorElement[] {
  return [...document.querySelectorAll<HTMLAnchorElement>(MARKS.projectLink)].filter(
    (link) =>
      link.origin === location.origin &&
      isLive(link) &&
      !link.closest(MARKS.sidebar) &&
      !closest('row', link),
  );
}

/** The shown chat's project, from the link in its header, or else one in the main column above the transcript. */
export function breadcrumbProject(): string | undefined {
  const links = projectLinks();
  const isAboveTranscript = (link: Element) => {
    const first = mountedRows()[0]?.element;
    return first !== undefined && link.closest('main') !== null && precedes(link, first);
  };
  const link = links.find((one) => one.closest(SELECTORS.header.join())) ?? links.find(isAboveTranscript);
  return link && placeOfPath(link.pathname)?.projectId;
}

/** The chat's own header has loaded, and neither it nor anything beside the chat points at a project. */
export function looksOutsideProjects(chatId: string): boolean {
  const header = [...document.querySelectorAll(MARKS.chatHeader)].find(isLive);
  const hasLoaded = header ? header.textContent !== '' || mountedRows().length > 0 : showsTitle(chatId);
  return hasLoaded && !projectLinks().some((link) => link.closest('main'));
}

/** The shown chat's title, as the sidebar has it and as the tab does. The tab's may lag behind a switch of chat. */
export function titlesOf(chatId: string): (string | undefined)[] {
  const links = [...document.querySelectorAll(`a[href$="/chat/${chatId}"]`)].filter(
    (link) => !closest('row', link),
  );
  return [...links.map((link) => link.textContent?.trim()), TAB_TITLE.exec(document.title)?.[1]];
}

/** A header of unknown markup is known by the chat's title, as the sidebar or the tab has it, above the transcript. */
function showsTitle(chatId: string): boolean {
  const titles = titlesOf(chatId);
  const first = mountedRows()[0]?.element;
  const texts = document.createTreeWalker(document.querySelector('main') ?? document, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node && (!first || precedes(node, first)); node = texts.nextNode()) {
    const text = node.textContent?.trim();
    const holder = text && titles.includes(text) ? node.parentElement : null;
    // A title is often its chat's first words, which a row repeats in a hidden heading.
    if (
      holder &&
      isLive(holder) &&
      !holder.closest(`a, .sr-only, ${MARKS.sidebar}`) &&
      !closest('row', holder)
    )
      return true;
  }
  return false;
}
