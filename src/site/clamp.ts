/** The clamp is on the message itself, or as far up as its grandparent. */
const CLAMP_DEPTH = 3;

/** The box that clamps a message while it is collapsed; the message itself if none does. */
export function clampOf(message: HTMLElement): HTMLElement {
  let box: HTMLElement | null = message;
  for (let depth = 0; box && depth < CLAMP_DEPTH; depth++, box = box.parentElement) {
    const isNamed = box.id !== '' && box.nextElementSibling?.getAttribute('aria-controls') === box.id;
    if (isNamed || getComputedStyle(box).maxHeight !== 'none') return box;
  }
  return message;
}

/** For a message that the site clamps but whose text now fits: the box, and its "Show more" and fade. */
export function needlessClamp(message: HTMLElement): { box: HTMLElement; parts: Element[] } | undefined {
  const box = clampOf(message);
  const isClamped = getComputedStyle(box).maxHeight !== 'none';
  if (!isClamped || box.scrollHeight > box.clientHeight + 1) return undefined;

  const siblings = [...(box.parentElement?.children ?? [])];
  const following = siblings.slice(siblings.indexOf(box) + 1);
  const isFade = (part: Element) => !part.textContent && getComputedStyle(part).position === 'absolute';
  const isToggle = (part: Element) =>
    Boolean(part.textContent) &&
    (part.closest('button') ?? part.querySelector('button'))?.textContent === part.textContent;
  return { box, parts: [...[...box.children, ...following].filter(isFade), ...following.filter(isToggle)] };
}
