import { useEffect, useState } from 'preact/hooks';
import { describeError } from '../errors';

/** Asks again when `inputs` change. The last answer stays until the next, and a late one is ignored. */
export function useAnswer<Value>(
  ask: () => Promise<Value>,
  inputs: unknown[],
): { value?: Value; error?: string } {
  const [answer, setAnswer] = useState({});
  useEffect(() => {
    let isCurrent = true;
    ask().then(
      (value) => isCurrent && setAnswer({ value }),
      (error) => isCurrent && setAnswer({ error: describeError(error) }),
    );
    return () => {
      isCurrent = false;
    };
    // biome-ignore lint/correctness/useExhaustiveDependencies: The caller names them.
  }, inputs);
  return answer;
}
