import { isoDay } from '../../lang/period';
import { isUndated, unpinnedDelivery } from '../../memory/history';
import { MEMORY_TYPES, type Memory, type MemoryType } from '../../memory/record';

/** In the user's language. */
export interface MarkdownHeadings extends Record<MemoryType, string> {
  title: string;
  project: string;
}

/** What would make a viewer draw HTML, a link or a remote image. Other marks stay as typed. */
const ACTIVE_MARKUP = /<(?=[a-z/!?])|(?<=\]\\{0,9})\(/gi;
const ESCAPED_MARKUP = /\\(?=<[a-z/!?])|(?<=\]\\{0,9})\\(?=\()/gi;

/** Follows the date of a memory that goes only on a click. */
export const ASK_FIRST = ', ask first';

/** Follows the text of a memory that can't be understood alone, and is closed by a bracket. */
export const CONTEXT_OPENING = ' [context: ';

const inline = (text: string): string => text.replace(/\s*\n\s*/g, ' ').replace(ACTIVE_MARKUP, '\\$&');

export const unescapeMarkdown = (text: string): string => text.replace(ESCAPED_MARKUP, '');

function writeSection(heading: string, memories: readonly Memory[]): string[] {
  if (memories.length === 0) return [];
  const subjects = [...new Set(memories.map((memory) => memory.subject ?? ''))].sort();
  const lines = new Map(subjects.map((subject) => [subject, [] as string[]]));
  for (const memory of memories) {
    const tag =
      (isUndated(memory) ? 'no date' : isoDay(memory.saidAt)) +
      (unpinnedDelivery(memory) === 'ask' ? ASK_FIRST : '');
    const context = memory.context ? `${CONTEXT_OPENING}${memory.context}]` : '';
    lines.get(memory.subject ?? '')?.push(`- [${tag}] - ${inline(memory.text + context)}`);
  }
  const lists = [...lines].flatMap(([subject, list]) => [
    ...(subject ? [`### ${inline(subject)}`] : []),
    list.join('\n'),
  ]);
  return [`## ${inline(heading)}`, ...lists];
}

/** The memories that hold today, by type, project and subject, oldest first. */
export function writeMarkdown(memories: readonly Memory[], headings: MarkdownHeadings): string {
  const current = memories.filter((memory) => memory.state === 'active').sort((a, b) => a.saidAt - b.saidAt);
  const general = current.filter((memory) => !memory.projectId);
  const projectIds = new Set(current.flatMap((memory) => memory.projectId ?? []));
  const ofTypes = MEMORY_TYPES.flatMap((type) =>
    writeSection(
      headings[type],
      general.filter((memory) => memory.type === type),
    ),
  );
  const ofProjects = [...projectIds].flatMap((id) =>
    writeSection(
      `${headings.project} ${id}`,
      current.filter((memory) => memory.projectId === id),
    ),
  );
  return `${[`# ${headings.title}`, ...ofTypes, ...ofProjects].join('\n\n')}\n`;
}
