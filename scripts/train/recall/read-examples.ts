import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('examples/', import.meta.url);
const HEADING = /^\[(\w+)(?: ([\w ]+))?\]$/;

export interface Example {
  text: string;
  file: string;
  /** For a prompt, its manner. For a memory, `trait` if it bears on whole topics, else `episode`. */
  kind: string;
  topics: string[];
}

/** In each file, a line such as `[trait cooking dining]` labels the lines under it. All are model-labelled. */
export function readExamples(): Example[] {
  return readdirSync(FOLDER)
    .sort()
    .flatMap((file) => {
      let labels: Omit<Example, 'text' | 'file'> | undefined;
      const lines = readFileSync(new URL(file, FOLDER), 'utf8').trim().split('\n');
      return lines.flatMap((text) => {
        const [, kind, topics] = HEADING.exec(text) ?? [];
        if (kind) labels = { kind, topics: topics?.split(' ') ?? [] };
        if (!labels) throw new Error(`${file} must open with a heading.`);
        return kind ? [] : [{ text, file, ...labels }];
      });
    });
}
