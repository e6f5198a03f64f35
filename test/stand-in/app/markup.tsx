import { Children, type ReactNode } from 'react';
import { knownClass, switches } from './boot';

const FENCE = /^```\w*\n(.*?)\n```$/ms;
const LIST = /^(- |\d+\. )/;

/** Gives each node its position as its key: a message's text never reorders. */
const inOrder = (nodes: ReactNode[]) => Children.toArray(nodes);

/** Splits by a pattern with one group, and wraps what the group caught. */
function wrapMatches(
  text: string,
  pattern: RegExp,
  wrap: (match: string, key: number) => ReactNode,
  rest: (text: string) => ReactNode,
) {
  return inOrder(text.split(pattern).map((part, index) => (index % 2 ? wrap(part, index) : rest(part))));
}

function withBreaks(text: string): ReactNode {
  if (switches.userText !== 'breaks') return text;
  return wrapMatches(text, /(\n)/, (_, key) => <br key={key} />, String);
}

const withCode = (text: string, rest: (text: string) => ReactNode) =>
  wrapMatches(text, /`([^`\n]+)`/, (code, key) => <code key={key}>{code}</code>, rest);

function withBlocks(text: string, separator: RegExp, block: (text: string, key: number) => ReactNode) {
  const fence = (code: string, key: number) => (
    <pre key={key}>
      <code>{code}</code>
    </pre>
  );
  const prose = (part: string) =>
    part
      .replace(/^\n+|\n+$/g, '')
      .split(separator)
      .filter(Boolean)
      .map(block);
  return wrapMatches(text, FENCE, fence, prose);
}

const SEPARATORS = { paragraphs: /\n{2,}/, breaks: /\n{2,}/, lines: /\n/, single: /$^/ };

/** Fences, inline code and quotes render. Everything else shows as typed. */
export function userMarkup(text: string): ReactNode {
  return withBlocks(text, SEPARATORS[switches.userText], (block, key) => {
    const isQuote = block.startsWith('> ');
    const paragraph = (
      <p key={key} className={knownClass('whitespace-pre-wrap break-words')}>
        {withCode(isQuote ? block.replace(/^> ?/gm, '') : block, withBreaks)}
      </p>
    );
    return isQuote ? <blockquote key={key}>{paragraph}</blockquote> : paragraph;
  });
}

const withBold = (text: string) =>
  wrapMatches(text, /\*\*(.+?)\*\*/, (bold, key) => <strong key={key}>{bold}</strong>, String);

/** Also renders lists and bold. */
export function replyMarkup(text: string): ReactNode {
  return withBlocks(text, SEPARATORS.paragraphs, (block, key) => {
    if (!LIST.test(block)) return <p key={key}>{withCode(block, withBold)}</p>;
    const List = block.startsWith('-') ? 'ul' : 'ol';
    const items = block
      .split('\n')
      .map((line) => <li key={line}>{withCode(line.replace(LIST, ''), withBold)}</li>);
    return <List key={key}>{items}</List>;
  });
}
