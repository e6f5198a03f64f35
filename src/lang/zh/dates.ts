import type { PeriodPattern, Unit } from '../period';
import { NUMBER, readNumber } from './numbers';

const UNITS: Record<string, Unit> = {
  天: 'day',
  周末: 'weekend',
  周: 'week',
  星期: 'week',
  礼拜: 'week',
  月: 'month',
  季度: 'quarter',
  年: 'year',
};

const OFFSETS: Record<string, number> = {
  上上: -2,
  前: -2,
  上: -1,
  去: -1,
  这: 0,
  本: 0,
  今: 0,
  下: 1,
  明: 1,
  下下: 2,
  后: 2,
};

function period(unitWord: string, offset: number | undefined, end?: string) {
  const unit = UNITS[unitWord];
  return unit && offset !== undefined ? { unit, offset, end: Boolean(end) } : undefined;
}

export const PERIODS: PeriodPattern[] = [
  {
    pattern: new RegExp(`(${NUMBER})\\s*个?(天|周|星期|礼拜|月|年)[以之]?([前后内])`),
    read: ([whole, count = '', unit = '', side]) =>
      // 3月前 is "before March", where 3个月前 is three months ago.
      unit === '月' && !whole.includes('个')
        ? undefined
        : period(unit, readNumber(count) * (side === '前' ? -1 : 1)),
  },
  {
    pattern:
      /(?<![一以晚早马线])(上上|下下|上|下|这|本)个?(周末|周|星期|礼拜|月|季度)(?![一二三四五六日天期报])(底|末)?/,
    read: ([, which = '', unit = '', end]) => period(unit, OFFSETS[which], end),
  },
  {
    pattern: /(?<![目以之然最])(前|去|今|明|后)年(底|末)?/,
    read: ([, which = '', end]) => period('年', OFFSETS[which], end),
  },
  {
    pattern: /(?<![每个\d一二三四五六七八九十])(月|年)(底|末)/,
    read: ([, unit = '', end]) => period(unit, 0, end),
  },
];

/** A year, a month or both, with no day: 2027年3月, 明年三月, 6月底. */
export const MONTH = new RegExp(
  `(?:((?:19|20)\\d\\d|[前去今明后])\\s*年\\s*)?(${NUMBER})\\s*月份?(?:\\s*(${NUMBER})\\s*[日号]|(底|末))?`,
);
export const YEAR_OFFSETS = OFFSETS;
export const YEAR = /((?:19|20)\d\d)\s*年/;

export const MAY_NAME_DATE = /[今明后昨前][天日晚早]|周|星期|礼拜/;
export const RECURRING_LEAD = /(?:每个?|一)$/;

const CHANGE = '(?:改|换|挪|移|调整?|推迟?|延[期后迟长]?|顺延|提前|变更?|拖)';

/** See the English patterns. */
export const CONTEXT = {
  clauseBreak: /[，；。！？]|而是|但是?|所以/,
  newLead: new RegExp(`(?<!不|没有?)(?:${CHANGE}[到至为成在]了?|改|现在是|现定于?)\\s*$`),
  voidLead: /不[是在再能用会要改去]|并?非(?!常)|没法|没有?改|无法|除了|取消|原[定本来先]|原计划|本来/,
  voidTrail: new RegExp(`^[^到]{0,8}?(?:取消|推迟|延期|改期|没空|不[行了开去交能])|^\\s*${CHANGE}[到至为成]`),
  alternative: /^(?:或者?|和|、)$/,
  through: /^[到至～]$/,
  past: /[去到见做说聊提买交开搬签发来]了|[去到见做说聊提]过|已经|当时|那天|出生|毕业于|(?:入职|毕业|结婚|离职|上线|发布)[的了]/g,
  unclear: /[订约报]了/g,
  ahead: /要|将|打算|计划|准备|预计|截止|定[在于]/g,
};
