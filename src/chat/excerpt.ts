import { inert, inertField } from '../block/line';
import { WORDING } from '../block/wording';
import { isoDay } from '../lang/period';
import type { Language } from '../lang/text';
import { stampOf } from '../memory/stamp';
import type { Passage } from '../past/chat';
import type { Entry } from './entry';

/** By this a turn's record knows a passage that it carried. */
export const passageStamp = ({ id }: Passage): number => stampOf(id);

/** A passage of a past chat, quoted, with its chat's title, who said it and when. */
export function excerptEntry(passage: Passage, language: Language): Entry {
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
        subject: inertField(title),
        text: `"${inert(text)}"`,
        remarks,
      }),
      text,
      asides: [],
    }),
  };
}
