import { EngineError } from '../protocol/errors';

/** For a call that is safe to repeat: asks again if the engine dies under it, which starts a new one. */
export async function retryIfUnreachable<Result>(call: () => Promise<Result>, retries = 1): Promise<Result> {
  try {
    return await call();
  } catch (error) {
    if (retries === 0 || !(error instanceof EngineError) || error.code !== 'unreachable') throw error;
    return retryIfUnreachable(call, retries - 1);
  }
}
