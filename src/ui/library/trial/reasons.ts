import type { Reason } from '../../../recall/request';
import { defineStrings } from '../../locale';

const t = defineStrings({
  en: {
    meaning: 'Close in meaning',
    keyword: (words: string[]) => `Shares words: ${words.join(', ')}`,
    time: (phrase: string) => `Fits “${phrase}”`,
    entity: (entity: string) => `About ${entity}`,
    turn: (turn: number) => `Said in turn ${turn}`,
  },
  zh: {
    meaning: '含义相近',
    keyword: (words) => `相同的词：${words.join('、')}`,
    time: (phrase) => `时间符合“${phrase}”`,
    entity: (entity) => `涉及 ${entity}`,
    turn: (turn) => `出自第 ${turn} 轮`,
  },
});

export function describeReason(reason: Reason): string {
  switch (reason.route) {
    case 'meaning':
      return t.meaning;
    case 'keyword':
      return t.keyword(reason.words);
    case 'time':
      return t.time(reason.phrase);
    case 'entity':
      return t.entity(reason.entity);
    case 'turn':
      return t.turn(reason.turn);
  }
}
