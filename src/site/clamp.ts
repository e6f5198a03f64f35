/** The site's "Show more" and its fade, for a message that it clamps but whose text now fits. */
export function needlessClampParts(message: HTMLElement): Element[] {
  const isClamped = getComputedStyle(message).maxHeight !== 'none';
  if (!isClamped || message.scrollHeight > message.clientHeight + 1) return [];

  const siblings = [...(message.parentElement?.children ?? [])];
  const following = siblings.slice(siblings.indexOf(message) + 1);
  const isFade = (part: Element) => !part.textContent && getComputedStyle(part).position === 'absolute';
  const isToggle = (part: Element) =>
    Boolean(part.textContent) &&
    (part.closest('button') ?? part.querySelector('button'))?.textContent === part.textContent;
  return [...[...message.children, ...following].filter(isFade), ...following.filter(isToggle)];
}
