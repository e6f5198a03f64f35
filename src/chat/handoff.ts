import { dateRemark } from '../block/note';
import { WORDING, wordingLanguageOf } from '../block/wording';
import type { HandoffSection } from '../block/wording/wording';
import type { Language } from '../lang/text';
import { needsClick } from '../memory/history';
import type { Lookup, Memory } from '../memory/record';
import { inScope } from '../memory/scope';
import { likeliest } from './entry';

const SECTIONS: readonly HandoffSection[] = ['identity', 'project', 'todos', 'preferences'];

/** The user checks the summary, so a near miss is better in it than out. */
const holdsInItsChat = ({ state, review, sensitive }: Memory): boolean =>
  state === 'active' ||
  (state === 'pending' && !sensitive && (review === 'chat-instruction' || review === 'unsure'));

function sectionOf({ label, type, subject }: Memory): HandoffSection {
  if (label === 'identity') return 'identity';
  if (label === 'todo' || label === 'deadline') return 'todos';
  return type === 'preference' && !subject ? 'preferences' : 'project';
}

function lineOf(memory: Memory, language: Language): string {
  const { text, context, subject, stance, sources } = memory;
  const { remarks, context: lead } = WORDING[language];
  const said = context ? `${text}${lead}"${context}"` : text;
  const notes = [
    subject && !text.includes(subject) && subject,
    stance === 'wish' && remarks.wish,
    sources.every(({ speaker }) => speaker === 'claude') && remarks.byClaude,
    dateRemark(memory, language),
  ].filter(Boolean);
  return `• ${said.replace(/\s*\n\s*/g, ' ')}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
}

/**
 * Sums up every current fact and constraint of a chat, in the user's own words, for a new chat in `projectId`.
 * `background` was said elsewhere, about its subject or the user. What goes only on a click stays out.
 */
export function draftHandoff(
  own: readonly Memory[],
  background: readonly Memory[],
  scope: { lookup: Lookup; projectId?: string },
): string {
  const candidates = [...own.filter(holdsInItsChat), ...background.filter(({ state }) => state === 'active')];
  const memories = [...new Set(candidates)]
    .filter((memory) => inScope(memory, scope.projectId) && !needsClick(memory))
    .filter((memory) => likeliest(memory, scope) === memory)
    .sort((a, b) => a.saidAt - b.saidAt);
  const language = wordingLanguageOf((own.length > 0 ? own : memories).map(({ text }) => text).join(''));
  return SECTIONS.flatMap((section) => {
    const lines = memories
      .filter((memory) => sectionOf(memory) === section)
      .map((memory) => lineOf(memory, language));
    return lines.length > 0 ? [WORDING[language].handoffSections[section], ...lines] : [];
  }).join('\n');
}
