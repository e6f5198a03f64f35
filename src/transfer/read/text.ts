import { FileError } from '../faults';

/** Drops a byte-order mark. Bytes that the encoding doesn't have are refused, not garbled. */
export async function* decode(bytes: ReadableStream<Uint8Array>, encoding = 'utf-8'): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  const reader = bytes.getReader();
  try {
    for (;;) {
      const { done, value } = await reader.read();
      let text: string;
      try {
        text = decoder.decode(value, { stream: !done });
      } catch {
        throw new FileError({ cause: 'unknown-encoding' });
      }
      yield text;
      if (done) return;
    }
  } finally {
    await reader.cancel();
  }
}
