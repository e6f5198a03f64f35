export const MAGNITUDES: Record<string, number> = {
  百: 1e2,
  千: 1e3,
  w: 1e4,
  万: 1e4,
  百万: 1e6,
  千万: 1e7,
  亿: 1e8,
};

export const CURRENCIES: Record<string, string> = {
  '¥': 'cny',
  元: 'cny',
  块: 'cny',
  块钱: 'cny',
  美元: 'usd',
  美金: 'usd',
  欧元: 'eur',
};

export const DURATION_UNIT = '秒|分钟|个?小时|天|周|个星期|个月|年(?![0-9级])';
export const DAY_OF_MONTH = '[一二三四五六七八九十]{1,3}';
export const AGE_UNIT = '周?岁';

/** A Chinese numeral is a number only before one of these: elsewhere it is likely part of a word or a name. */
export const COUNTERS = '个|人|名|位|只|条|台|次|间|页|家';

/** In 一个 and 一点, 一 is an article. It is an hour only after one of these. */
export const BEFORE_ONE_O_CLOCK = '[午晨]';
