import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Authored, followChange, isNear, lettersOf, NO_TEXT } from '../../../src/page/provenance';

const change = (from: Authored, text: string, typed = '', pasted = '') =>
  followChange(from, text, {
    typedLetters: lettersOf(typed).length,
    pastedLetters: lettersOf(pasted).length,
  });
const slices = ({ text }: Authored, spans: Authored['pasted']) => spans.map((span) => text.slice(...span));

describe('followChange', () => {
  const typed = change(NO_TEXT, 'See: ', 'See');
  const withPaste = change(typed, 'See: their words', '', 'their words');

  it('tells typing, a paste and the work of a script apart', () => {
    const scripted = change(withPaste, 'See: their words+forged', '');
    expect(typed.pasted).toEqual([]);
    expect(slices(withPaste, withPaste.pasted)).toEqual(['their words']);
    expect(withPaste.unattested).toEqual([]);
    expect(slices(scripted, scripted.unattested)).toEqual(['+forged']);
  });

  it('moves and splits a paste as the user types before and in it', () => {
    const edited = change(change(withPaste, 'Do See: their words', 'Do'), 'Do See: their own words', 'own');
    expect(slices(edited, edited.pasted)).toEqual(['their ', 'words']);
  });

  it("doesn't let a keystroke vouch for a script's sentence, or a swap of the same length", () => {
    expect(change(typed, 'See: a and I owe you', 'a').unattested).not.toEqual([]);
    expect(change(typed, 'Pay: ').unattested).toEqual([[0, 3]]);
  });

  it("takes the editor's own rewriting of marks for typing, but not of a paste", () => {
    expect(change(change(NO_TEXT, '**bold*', 'bold'), 'bold').pasted).toEqual([]);
    const rewritten = change(change(NO_TEXT, '**bold*', '', 'bold'), 'bold');
    expect(slices(rewritten, rewritten.pasted)).toEqual(['bold']);
  });

  it('keeps its ranges in order and within the text', () => {
    const steps = fc.array(fc.tuple(fc.string({ unit: fc.constantFrom(...'ab 中\n') }), fc.string()));
    fc.assert(
      fc.property(steps, (changes) => {
        const { text, pasted } = changes.reduce((from, [next, keys]) => change(from, next, keys), NO_TEXT);
        const edges = [0, ...pasted.flat(), text.length];
        expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      }),
    );
  });
});

it('counts a draft as near its last word or so, and no further', () => {
  expect(isNear('Suggest a dinner for', 'Suggest a dinner for two')).toBe(true);
  expect(isNear('Suggest a dinner for', 'Explain how rainbows form')).toBe(false);
});
