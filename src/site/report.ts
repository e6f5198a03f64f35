import { type Part, SELECTORS } from './selectors';

const MAX_ANCESTORS = 12;
const MAX_SAMPLES = 3;
/** The site also puts file names in test ids; its own are lower-case words with hyphens. */
const SITE_NAME = /^[a-z]+(?:-[a-z]+){0,5}$/;
const SAMPLED = ['[contenteditable], textarea', 'fieldset button', '[role="article"] p, main p'];

/** Which selectors match, and the tags round the likeliest nodes. It holds no text, label, id or address. */
export function describePage(): string {
  const counts = (Object.keys(SELECTORS) as Part[]).map((part) => {
    const matches = SELECTORS[part].map((selector) => document.querySelectorAll(selector).length);
    return `${part}: ${matches.join(' ')}`;
  });
  const samples = SAMPLED.flatMap((selector) => [...document.querySelectorAll(selector)].slice(-MAX_SAMPLES));
  return ['Matches of each selector:', ...counts, 'Structure:', ...new Set(samples.map(ancestryOf))].join(
    '\n',
  );
}

function ancestryOf(element: Element): string {
  const steps: string[] = [];
  for (let node: Element | null = element; node && steps.length < MAX_ANCESTORS; node = node.parentElement) {
    steps.unshift(describeElement(node));
  }
  return steps.join(' > ');
}

function describeElement(element: Element): string {
  const attributes = element.getAttributeNames().flatMap((name) => {
    if (name !== 'role' && name !== 'contenteditable' && !name.startsWith('data-')) return [];
    const value = element.getAttribute(name) ?? '';
    const showsValue = (name === 'role' || name === 'data-testid') && SITE_NAME.test(value);
    return showsValue ? `[${name}=${value}]` : `[${name}]`;
  });
  return element.localName + attributes.join('');
}
