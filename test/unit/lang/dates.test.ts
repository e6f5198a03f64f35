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
