/**
 * All our text goes through this. `window.find` searches closed shadow roots, which would let the page
 * spell out a memory, but it skips inert text. Screen readers get the same words from the style sheet.
 */
export function Words({ text, class: look = '' }: { text: string; class?: string }) {
  return (
    <span class={`words ${look}`} data-words={text}>
      <span inert aria-hidden="true">
        {text}
      </span>
    </span>
  );
}
