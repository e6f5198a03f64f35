import { FileError } from '../faults';

/** Decodes UTF-8, dropping a byte-order mark. Anything else is refused, since a guess could garble it. */
export async function* decode(bytes: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const reader = bytes.getReader();
  try {
    for (;;) {
      const { done, value } = await reader.read();
      let text: string;
      try {
        text = decoder.decode(value, { stream: !done });
      } catch {
        throw new FileError({ cause: 'not-utf8' });
      }
      yield text;
      if (done) return;
    }
  } finally {
    await reader.cancel();
  }
}
