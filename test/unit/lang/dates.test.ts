import { expect, it } from 'vitest';
import { findDate } from '../../../src/lang/dates';

const WEDNESDAY = new Date(2026, 11, 9, 10).getTime();
const dayOf = (time: number) => new Date(time).toLocaleDateString('sv');

it.each([
  ['due next Friday', '2026-12-18', '2026-12-19', true],
  ['see you on Monday', '2026-12-14', '2026-12-15', true],
  ['I met him on Friday', '2026-12-04', '2026-12-05', true],
  ['last week', '2026-11-30', '2026-12-07', true],
  ['Tuesday next week', '2026-12-15', '2026-12-16', true],
  ['3 days ago', '2026-12-06', '2026-12-07', true],
  ['by the end of the month', '2026-12-25', '2027-01-01', true],
  ['we launch in May', '2027-05-01', '2027-06-01', false],
  ['I joined in May', '2026-05-01', '2026-06-01', false],
  ['March 3-5', '2027-03-03', '2027-03-06', false],
  ['1st September 2023', '2023-09-01', '2023-09-02', false],
  ['in 2019', '2019-01-01', '2020-01-01', false],
  ['上个月', '2026-11-01', '2026-12-01', true],
  ['下个月', '2027-01-01', '2027-02-01', true],
  ['月底交', '2026-12-25', '2027-01-01', true],
  ['两周后', '2026-12-21', '2026-12-28', true],
  ['去年', '2025-01-01', '2026-01-01', true],
  ['下周五', '2026-12-18', '2026-12-19', true],
  ['明年三月', '2027-03-01', '2027-04-01', true],
  ['3月15日上线', '2027-03-15', '2027-03-16', false],
])('reads %j', (text, from, to, relative) => {
  const date = findDate(text, WEDNESDAY);
  expect(date && [dayOf(date.from), dayOf(date.to), date.relative]).toEqual([from, to, relative]);
  expect(text).toContain(date?.phrase);
});

it.each([
  'the sun is hot',
  'I sat down',
  'you may go',
  'add 1/2 cup',
  'Python 3.11.2',
  'every Monday',
  'for 3 days',
  'at 5pm',
  '每周一',
  '一周三次',
  '2月30日',
])('finds no date in %j', (text) => {
  expect(findDate(text, WEDNESDAY)).toBeUndefined();
});

const MONDAY = new Date(2027, 0, 4, 10).getTime();

it.each([
  ['The launch was postponed to March 10', '2027-03-10'],
  ['The launch got pushed back to March', '2027-03-01', '2027-04-01'],
  ['We had to delay it until March 10', '2027-03-10'],
  ['I was told the launch is on March 10', '2027-03-10'],
  ['We decided to launch on March 10', '2027-03-10'],
  ['I booked the hall for March 10', '2027-03-10'],
  ['The deadline changed from Friday to next Monday', '2027-01-11'],
  ['We moved it to next Monday from Friday', '2027-01-11'],
  ['It moved from March 3, 2027 to March 10, 2027', '2027-03-10'],
  ['The trip moved from March 3-5 to March 10-12', '2027-03-10', '2027-03-13'],
  ["Friday's meeting has been moved to Thursday", '2027-01-07'],
  ['It was moved to Wednesday, then pushed to Friday', '2027-01-08'],
  ["It's not due Friday, it's due next Monday", '2027-01-11'],
  ['It is due next Monday, not Friday', '2027-01-11'],
  ['We meet next Monday instead of Friday', '2027-01-11'],
  ["The deadline was Friday but now it's next Monday", '2027-01-11'],
  ["Friday doesn't work, so we meet on Thursday", '2027-01-07'],
  ['Launch: March 3 -> March 10', '2027-03-10'],
  ['It is not due until Friday', '2027-01-08'],
  ['I am away from March 3 to March 5', '2027-03-03', '2027-03-06'],
  ['I am away from December 28 to January 6', '2026-12-28', '2027-01-07'],
  ['I moved to Berlin in May', '2026-05-01', '2026-06-01'],
  ['I graduated on December 20', '2026-12-20'],
  ['Our wedding is on December 12', '2027-12-12'],
  ['We marry on March 10 next year', '2028-03-10'],
  ['We met last January', '2026-01-01', '2026-02-01'],
  ['Lunch with Ahmed on Friday', '2027-01-08'],
  ['2月29日交报告', '2028-02-29'],
  ['The sprint ends next week on Friday', '2027-01-15'],
  ['从周五改到下周一', '2027-01-11'],
  ['周五的会推迟到下周一了', '2027-01-11'],
  ['不是周五，是下周一', '2027-01-11'],
  ['截止日期是下周一而不是周五', '2027-01-11'],
  ['原定3月3日，现在改成3月10日', '2027-03-10'],
  ['周五不行改周四', '2027-01-07'],
  ['发布已经推迟到了3月10日', '2027-03-10'],
  ['我12月20日搬了家', '2026-12-20'],
  ['明年的3月10日结婚', '2028-03-10'],
  ['3月3日到3月5日出差', '2027-03-03', '2027-03-06'],
])('said on Monday 2027-01-04, reads %j', (text, from, to) => {
  const date = findDate(text, MONDAY);
  expect(date && dayOf(date.from)).toBe(from);
  expect(dayOf(to ? date.to : date.to - 1)).toBe(to ?? from);
  expect(text).toContain(date.phrase);
});

it.each([
  'The report is not due Friday',
  'It is no longer on March 10',
  'Neither Thursday nor Friday works',
  "Friday's meeting was cancelled",
  'It was postponed from March 10',
  'It moved from March 10 to the 12th',
  'It moved from next Friday to Thursday',
  'It moved from March 2028 to June',
  'It was postponed to December 20',
  'It was pushed back by two weeks',
  'We meet on Thursday or Friday',
  'The report is due January 2',
  'It is due on Monday',
  'The party is on February 29',
  'It is due a week from Friday',
  'It slipped from Friday to the Friday after',
  '不是周五',
  '周五的会取消了',
  '从下周五改到周四',
  '周四或周五开会',
  '12月28日交报告',
  'I booked a flight on March 10',
])('said on Monday 2027-01-04, gives no date for %j', (text) => {
  expect(findDate(text, MONDAY)).toBeUndefined();
});
