import { createContext } from 'preact';

/** True in the extension's own pages, where no other script runs. Without it, the kit guards its text. */
export const InOwnPage = createContext(false);

/**
 * All text that we show inside claude.ai goes through this. `window.find` searches closed shadow roots, which
 * would let the page spell out a memory, but it skips inert text. Screen readers get it from the style sheet.
 */
export function PrivateText({ text, class: look = '' }: { text: string; class?: string }) {
  return (
    <span class={`private-text ${look}`} data-text={text}>
      <span inert aria-hidden="true">
        {text}
      </span>
    </span>
  );
}
