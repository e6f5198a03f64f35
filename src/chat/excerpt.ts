import { escapeField, escapeText } from '../block/line';
import { WORDING } from '../block/wording';
import { isoDay } from '../lang/period';
import type { Language } from '../lang/text';
import { checksum } from '../util/checksum';
import type { NoteEntry } from './entry';
import type { Passage } from './passage';

/** By this a turn's record knows a passage that it carried. */
export const passageStamp = ({ id }: Passage): number => checksum(id);

/** A passage of a past chat, quoted, with its chat's title, who said it and when. */
export function excerptEntry(passage: Passage, language: Language): NoteEntry {
  const { title, speaker, at, text } = passage;
  const wording = WORDING[language];
  const remarks = [
    wording.remarks[speaker === 'claude' ? 'byClaude' : 'byMe'],
    ...(at === undefined ? [] : [isoDay(at)]),
  ];
  return {
    kind: 'excerpt',
    passage,
    stamp: passageStamp(passage),
    text,
    reasons: [],
    write: (id) => ({
      line: wording.note({
        id,
        tag: wording.tags.excerpt,
        subject: escapeField(title),
        text: `"${escapeText(text)}"`,
        remarks,
      }),
      text,
      asides: [],
    }),
  };
}
