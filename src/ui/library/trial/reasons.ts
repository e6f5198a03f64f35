import { recallReasons as t } from '../../../i18n/strings';
import type { Reason } from '../../../memory/match';
import { formatList } from '../../format';

export function describeReason(reason: Reason): string {
  switch (reason.route) {
    case 'meaning':
      return t.meaning;
    case 'keyword':
      return t.keyword({ words: formatList(reason.words) });
    case 'time':
      return t.time({ phrase: reason.phrase });
    case 'entity':
      return t.entity({ entity: reason.entity });
    case 'turn':
      return t.turn({ turn: reason.turn });
  }
}
