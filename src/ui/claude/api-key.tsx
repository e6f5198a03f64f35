import { useState } from 'preact/hooks';
import { claudeFaults as faults, claude as t } from '../../i18n/strings';
import type { ClaudeFault } from '../../judge/claude/fault';
import { engine } from '../engine';
import { onKeys } from '../keys';
import { Button } from '../kit/button';
import { Field } from '../kit/field';
import { Notice } from '../kit/notice';
import { attempt, toast } from '../kit/toast';

/** Takes a key, or tests and removes the stored one. `canTest` is false while the API may not be reached. */
export function ApiKey({ ending, canTest }: { ending: string | undefined; canTest: boolean }) {
  const [typed, setTyped] = useState('');
  const [isTesting, setTesting] = useState(false);
  const [fault, setFault] = useState<ClaudeFault>();

  async function test(key?: string): Promise<void> {
    if (isTesting) return;
    setTesting(true);
    const result = await attempt(() => engine.testClaudeKey({ key }));
    setTesting(false);
    setFault(result?.fault);
    if (!result || result.fault) return;
    setTyped('');
    toast(t.keyWorks);
  }

  function remove(): void {
    setFault(undefined);
    void attempt(() => engine.removeClaudeKey());
  }

  return (
    <>
      {ending ? (
        <div class="field">
          <p class="grow">{t.keyStored({ ending })}</p>
          <div class="row">
            {canTest && (
              <Button aria-busy={isTesting} onClick={() => test()}>
                {isTesting ? t.testing : t.testKey}
              </Button>
            )}
            <Button onClick={remove}>{t.removeKey}</Button>
          </div>
        </div>
      ) : (
        <Field label={t.key} hint={t.keyHint}>
          {(control) => (
            <div class="row">
              <input
                {...control}
                type="password"
                autocomplete="off"
                placeholder="sk-ant-…"
                value={typed}
                onInput={(event) => setTyped(event.currentTarget.value)}
                onKeyDown={onKeys({ Enter: () => test(typed) })}
              />
              <Button
                look="primary"
                aria-busy={isTesting}
                disabled={!typed.trim()}
                onClick={() => test(typed)}
              >
                {isTesting ? t.testing : t.saveKey}
              </Button>
            </div>
          )}
        </Field>
      )}
      {fault && <Notice tone="error">{faults[fault]}</Notice>}
    </>
  );
}
