import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export type { Survey } from '../src/site/survey';

/** The site adapter as one script for any page. It defines `adapter.surveyPage` and `adapter.SELECTORS`. */
export async function bundleSurvey(): Promise<string> {
  const { outputFiles } = await build({
    stdin: {
      contents: "export * from './survey'; export { SELECTORS } from './selectors';",
      resolveDir: fileURLToPath(new URL('../src/site', import.meta.url)),
    },
    bundle: true,
    write: false,
    globalName: 'adapter',
  });
  return outputFiles.map(({ text }) => text).join('\n');
}
