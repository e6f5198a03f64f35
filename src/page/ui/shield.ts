const KEY_EVENTS = ['keydown', 'keyup', 'keypress', 'paste'];
/** Events of Firefox's that have no `on…` property to list them by. */
const UNLISTED_EVENTS = [
  ...['focusin', 'focusout', 'touchstart', 'touchmove', 'touchend', 'touchcancel'],
  ...['DOMActivate', 'DOMMouseScroll', 'MozMousePixelScroll'],
];
/** Firefox gives each event these, and they point into closed shadow roots. */
const INNER_TARGETS = ['originalTarget', 'explicitOriginalTarget', 'rangeParent'];
/** Those that our controls listen for. */
const DELIVERED = ['keydown', 'click', 'mousedown', 'focusin', 'focusout'];

const roots = new WeakMap<EventTarget, ShadowRoot>();
const copies = new WeakSet<Event>();

/** Within `root`, only the user's own clicks and keys count. */
export function protect(root: ShadowRoot): void {
  roots.set(root.host, root);
  const guard = (event: Event) => {
    if (!event.isTrusted && !copies.has(event)) event.stopImmediatePropagation();
  };
  for (const type of ['click', 'keydown']) root.addEventListener(type, guard, true);
}

function isOurs(node: Node | undefined): boolean {
  const host = (node?.getRootNode?.() as ShadowRoot | undefined)?.host;
  return host !== undefined && roots.has(host);
}

function pointsInside(event: Event): boolean {
  return INNER_TARGETS.some((name) => {
    try {
      return isOurs(Reflect.get(event, name));
    } catch {
      // A part of the browser's own, such as a scrollbar, which no script may read.
      return false;
    }
  });
}

/** Our control gets a copy, which can't leave the shadow root. */
function deliver(event: Event, root: ShadowRoot): void {
  const { key, repeat, altKey, ctrlKey, metaKey, shiftKey } = event as KeyboardEvent;
  // A plain event: in Firefox, any `KeyboardEvent` crosses shadow roots.
  const copy = new Event(event.type, { bubbles: true, cancelable: true });
  Object.assign(copy, { key, repeat, altKey, ctrlKey, metaKey, shiftKey });
  copies.add(copy);
  const target: EventTarget | null = Reflect.get(event, 'originalTarget') ?? root.activeElement;
  if (target?.dispatchEvent(copy) === false) event.preventDefault();
}

function shield(event: Event): void {
  const root = event.target && roots.get(event.target);
  if (!root && !pointsInside(event)) return;
  event.stopImmediatePropagation();
  if (root && event.isTrusted && DELIVERED.includes(event.type)) deliver(event, root);
}

/**
 * Keeps from the page the events that are meant for our controls: keys and pastes, which it would pull into
 * its composer, and in Firefox every event, since each would hand it a node of ours. Call before its scripts run.
 */
export function raiseShield(): void {
  const listed = () => Object.keys(HTMLElement.prototype).flatMap((name) => /^on(.+)/.exec(name)?.[1] ?? []);
  const types = import.meta.env.FIREFOX ? [...listed(), ...UNLISTED_EVENTS] : KEY_EVENTS;
  for (const type of types) addEventListener(type, shield, true);
}
