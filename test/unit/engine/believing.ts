import { onTestFinished, vi } from 'vitest';
import * as classifier from '../../../src/extract/classifier';

/** For one test, takes every statement for a lasting fact, as only the models would a report of finished work. */
export function believeEverything(): void {
  const judge = vi
    .spyOn(classifier, 'judge')
    .mockImplementation(async (passages) => passages.map(() => 0.95));
  onTestFinished(() => judge.mockRestore());
}
