import { expect, it } from 'vitest';
import { contentWords, words } from '../../../src/lang/words';

it('keeps names whole', () => {
  expect(words('C++, C# and ISO13485 on Python 3.11.')).toEqual([
    'c++',
    'c#',
    'and',
    'iso13485',
    'on',
    'python',
    '3.11',
  ]);
});

it('segments Chinese, and the Latin names inside it', () => {
  expect(words('我对花生过敏，用Ｃ＋＋')).toEqual(['我', '对', '花生', '过敏', '用', 'c++']);
});

it('stems, and drops stop words and possessives', () => {
  expect(contentWords('I’m running Tom’s servers')).toEqual(['run', 'tom', 'server']);
});
