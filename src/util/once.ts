/** Shares one run of `task` among all callers. A failed run is not kept, so the next caller tries again. */
export function once<Result>(task: () => Promise<Result>): () => Promise<Result> {
  let run: Promise<Result> | undefined;
  return () => {
    run ??= task().catch((error) => {
      run = undefined;
      throw error;
    });
    return run;
  };
}
