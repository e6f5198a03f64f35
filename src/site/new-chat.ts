import { placeOfPath } from './routes';

/** Follows the site's own link to an empty chat, which needs no page load. False if there is no such link. */
export function openNewChat(projectId: string | undefined): boolean {
  const link = [...document.querySelectorAll<HTMLAnchorElement>('a[href]')].findLast((candidate) => {
    const isPlain = candidate.origin === location.origin && !candidate.search && !candidate.target;
    const place = isPlain && candidate.pathname !== '/' ? placeOfPath(candidate.pathname) : undefined;
    return place && !place.chatId && place.projectId === projectId;
  });
  link?.click();
  return link !== undefined;
}
