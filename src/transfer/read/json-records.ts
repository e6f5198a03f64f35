import { checkSize, FileError, LIMITS } from '../faults';

const [QUOTE, BACKSLASH, COMMA, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [...'"\\,[]{}'].map(
  (character) => character.charCodeAt(0),
);
const WHITE_SPACE = new Set([...' \t\r\n'].map((character) => character.charCodeAt(0)));
const MAX_DETAIL_LENGTH = 160;

function invalid(detail: string): FileError {
  return new FileError({ cause: 'invalid-json', detail: detail.slice(0, MAX_DETAIL_LENGTH) });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw invalid(error instanceof Error ? error.message : String(error));
  }
}

/**
 * Finds where the items of a root array end, and leaves all parsing to `JSON.parse`. Streaming tokenizers
 * are many times slower on the \u escapes in which exports write Chinese, and bound neither depth nor size.
 */
class RecordSplitter {
  private root: 'unseen' | 'array' | 'object' = 'unseen';
  private depth = 0;
  private inString = false;
  private escaped = false;
  private carried = '';
  private afterComma = false;

  push(chunk: string): string[] {
    const records: string[] = [];
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const code = chunk.charCodeAt(at);
      if (this.inString) {
        if (this.escaped) this.escaped = false;
        else if (code === BACKSLASH) this.escaped = true;
        else if (code === QUOTE) this.inString = false;
      } else if (this.depth === 0) {
        if (!WHITE_SPACE.has(code)) this.openRoot(code);
        start = this.root === 'object' && this.depth > 0 ? at : at + 1;
      } else if (this.endsRecord(code)) {
        const record = this.carried + chunk.slice(start, this.root === 'object' ? at + 1 : at);
        const isEmptyArray = code === CLOSE_ARRAY && !this.afterComma && !record.trim();
        if (!isEmptyArray) records.push(record);
        this.carried = '';
        this.afterComma = code === COMMA;
        start = at + 1;
        if (this.depth === 0) this.closeRoot(code);
      }
    }
    this.carried += chunk.slice(start);
    checkSize(this.carried.length, LIMITS.recordBytes);
    return records;
  }

  end(): void {
    if (this.root === 'unseen' || this.depth > 0)
      throw new FileError({ cause: this.root === 'unseen' ? 'empty' : 'truncated' });
  }

  private openRoot(code: number): void {
    // In JSON Lines, one object follows another.
    const mayOpen =
      code === OPEN_OBJECT ? this.root !== 'array' : code === OPEN_ARRAY && this.root === 'unseen';
    if (!mayOpen) {
      throw invalid(`Unexpected ${JSON.stringify(String.fromCharCode(code))}`);
    }
    this.root = code === OPEN_ARRAY ? 'array' : 'object';
    this.depth = 1;
  }

  private closeRoot(code: number): void {
    if (this.root === 'array' && code !== CLOSE_ARRAY) throw invalid('Unexpected }');
  }

  /** Takes one character that lies outside any string. */
  private endsRecord(code: number): boolean {
    if (code === QUOTE) {
      this.inString = true;
    } else if (code === OPEN_ARRAY || code === OPEN_OBJECT) {
      if (++this.depth > LIMITS.nesting) throw new FileError({ cause: 'too-deep', limit: LIMITS.nesting });
    } else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) {
      return --this.depth === 0;
    }
    return code === COMMA && this.depth === 1 && this.root === 'array';
  }
}

/** Yields each item of a root array as soon as it is whole, or each root object. */
export async function* jsonRecords(
  chunks: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<unknown> {
  const splitter = new RecordSplitter();
  for await (const chunk of chunks) {
    for (const record of splitter.push(chunk)) yield parse(record);
  }
  splitter.end();
}
