import { messageTokens } from './layout.json';

/** A later window starts with so many of the message's first tokens, which say what the rest is for. */
const OPENING = 16;
/** A token is taken from a window that has this many on either side of it. */
const MARGIN = 12;

/** Part of a long message, read as if it were all. What the model says of `tokens` from `from` to `to` counts. */
export interface Window<Token> {
  tokens: Token[];
  from: number;
  to: number;
}

/** At least one window. Together they count each token once, in order. */
export function windowsOf<Token>(tokens: readonly Token[]): Window<Token>[] {
  const windows: Window<Token>[] = [];
  let done = 0;
  do {
    const lead = done === 0 ? [] : [...tokens.slice(0, OPENING), ...tokens.slice(done - MARGIN, done)];
    const fresh = tokens.slice(done, done + messageTokens - lead.length);
    const counted = done + fresh.length < tokens.length ? fresh.length - MARGIN : fresh.length;
    windows.push({ tokens: [...lead, ...fresh], from: lead.length, to: lead.length + counted });
    done += counted;
  } while (done < tokens.length);
  return windows;
}
