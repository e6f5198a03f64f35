import type { Passage } from '../../chat/passage';
import { pastChats as t } from '../../i18n/strings';
import { formatDate } from '../format';

/** Who said it and, if that is known, when. */
export const describeSaying = ({ speaker, at }: Passage): string =>
  [t.speakers[speaker], at !== undefined && formatDate(at)].filter(Boolean).join(' · ');

export const describeSource = (passage: Passage): string => `${passage.title} · ${describeSaying(passage)}`;
