import { placeOfPath } from './routes';
import { closest, isLive, MARKS } from './selectors';

/** A breadcrumb ends in a separator, and a sidebar's link may open with an icon's glyph. */
const DECORATION = /^[^\p{L}\p{N}\p{Emoji_Presentation}([【「]+|[\s/›>]+$/gu;

const textOf = (element: Element | null | undefined): string | undefined =>
  element?.textContent?.replace(DECORATION, '').replace(/\s+/g, ' ') || undefined;

/** From a link to the project: in the chat's header, or else the shortest, since some add a description. */
export function readProjectName(projectId: string): string | undefined {
  const links = [...document.querySelectorAll<HTMLAnchorElement>(MARKS.projectLink)].filter(
    (link) =>
      link.origin === location.origin &&
      placeOfPath(link.pathname)?.projectId === projectId &&
      isLive(link) &&
      !closest('row', link),
  );
  const names = links.flatMap((link) => textOf(link) ?? []).sort((a, b) => a.length - b.length);
  return textOf(links.find((link) => closest('header', link))) ?? names[0];
}

/** The user's name over their plan or organisation. One person's accounts differ only in the second. */
export function readAccountName(): string | undefined {
  const lines = [...document.querySelectorAll(MARKS.accountName)].flatMap((line) => textOf(line) ?? []);
  return [...new Set(lines)].join(' · ') || undefined;
}
