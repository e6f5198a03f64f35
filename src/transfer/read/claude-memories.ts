import { cleanText } from '../clean';
import type { ListEntry } from '../items';
import type { Tally } from '../tally';
import { readLines } from './lines';
import { asArray, asFields, asId, asText, asTime, countUnknownFields, type Fields } from './values';

export const MEMORY_FIELDS = new Set([
  'account_uuid',
  'conversations_memory',
  'project_memories',
  'memory_files',
]);

/** Claude marks how it came by each line of a memory file. */
const ORIGIN_TAG = /^\[(stated|observed|inferred)\]\s*/i;
const PROJECT_FOLDER = /(?:^|\/)projects\/([\w-]{1,100})\//;
const ITALIC_HEADING = /^[*_][^*_]+[*_]$/;
/** A stop after one of these, or after an initial, doesn't end a sentence. */
const ABBREVIATION = /\b(?:[A-Z]|Dr|Mrs?|Ms|Prof|St|Mt|vs|cf|approx|e\.g|i\.e)\.\s*$/;
/** Nor does one before a bracket or a figure: "et al. (2019)", "Vol. 3". */
const GOES_ON = /^[([\d&]/;

const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });

function sentences(paragraph: string): string[] {
  const found: string[] = [];
  let open = '';
  for (const { segment, index } of segmenter.segment(paragraph)) {
    open += segment;
    const next = paragraph.charAt(index + segment.length);
    if (ABBREVIATION.test(segment) || (/\.\s*$/.test(segment) && GOES_ON.test(next))) continue;
    found.push(open.trim());
    open = '';
  }
  return open ? [...found, open.trim()] : found;
}

/** Summaries come as paragraphs, and a memory is one statement. */
function readNotes(markdown: unknown, details: Pick<ListEntry, 'at' | 'projectId'>): ListEntry[] {
  return readLines(cleanText(asText(markdown)))
    .filter((line) => !ITALIC_HEADING.test(line.text))
    .flatMap((line) => {
      const origin = ORIGIN_TAG.exec(line.text)?.[1]?.toLowerCase();
      const texts = origin ? [line.text.replace(ORIGIN_TAG, '')] : sentences(line.text);
      const doubtful = origin === 'inferred';
      return texts.map((text) => ({ ...line, ...details, text, speaker: 'claude', doubtful }));
    });
}

export function readClaudeMemories(record: Fields, tally: Tally): ListEntry[] {
  countUnknownFields(record, MEMORY_FIELDS, tally);
  const ofProjects = Object.entries(asFields(record.project_memories)).flatMap(([projectId, text]) =>
    readNotes(text, { projectId: asId(projectId) }),
  );
  const ofFiles = asArray(record.memory_files)
    .map(asFields)
    .flatMap(({ path, content, updated_at }) =>
      readNotes(content, { at: asTime(updated_at), projectId: PROJECT_FOLDER.exec(asText(path))?.[1] }),
    );
  return [...readNotes(record.conversations_memory, {}), ...ofProjects, ...ofFiles];
}
