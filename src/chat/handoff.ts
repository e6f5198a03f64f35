import { dateRemark } from '../block/note';
import { WORDING } from '../block/wording';
import type { HandoffSection } from '../lang/block-wording';
import { type Language, languageOf } from '../lang/text';
import type { Memory } from '../memory/record';

const SECTIONS: readonly HandoffSection[] = ['identity', 'project', 'todos', 'preferences'];

/** The user checks the summary, so a near miss is better in it than out. */
const holdsInItsChat = ({ state, review }: Memory): boolean =>
  state === 'active' || (state === 'pending' && (review === 'chat-instruction' || review === 'unsure'));

function sectionOf({ label, type, subject }: Memory): HandoffSection {
  if (label === 'identity') return 'identity';
  if (label === 'todo' || label === 'deadline') return 'todos';
  return type === 'preference' && !subject ? 'preferences' : 'project';
}

function lineOf(memory: Memory, language: Language): string {
  const { text, subject, stance, sources } = memory;
  const { remarks } = WORDING[language];
  const notes = [
    subject && !text.includes(subject) && subject,
    stance === 'wish' && remarks.wish,
    sources.every(({ speaker }) => speaker === 'claude') && remarks.byClaude,
    dateRemark(memory, language),
  ].filter(Boolean);
  return `• ${text.replace(/\s*\n\s*/g, ' ')}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
}

/**
 * Sums up every current fact and constraint of a chat, in the user's own words. `background` was said elsewhere,
 * about its subject or the user; of that, what goes only on a click stays out.
 */
export function draftHandoff(own: readonly Memory[], background: readonly Memory[]): string {
  const current = new Set([
    ...own.filter(holdsInItsChat),
    ...background.filter(({ state, delivery }) => state === 'active' && delivery !== 'ask'),
  ]);
  const memories = [...current].sort((a, b) => a.saidAt - b.saidAt);
  const language = languageOf((own.length > 0 ? own : memories).map(({ text }) => text).join(''));
  return SECTIONS.flatMap((section) => {
    const lines = memories
      .filter((memory) => sectionOf(memory) === section)
      .map((memory) => lineOf(memory, language));
    return lines.length > 0 ? [WORDING[language].handoffSections[section], ...lines] : [];
  }).join('\n');
}
