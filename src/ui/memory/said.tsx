import { memory as t } from '../../i18n/strings';
import type { Statement } from '../../memory/record';
import './said.css';

/** A memory's words, followed by those that it can't be understood without. */
export function Said({ text, context }: Pick<Statement, 'text' | 'context'>) {
  return (
    <>
      {text}
      {context && <bdi class="said-context">{` ${t.context({ text: context })}`}</bdi>}
    </>
  );
}
