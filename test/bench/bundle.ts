import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export const sourcePath = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

/** One of the benchmark's browser scripts, ready to run. Its exports become the global `globalName`. */
export async function bundle(file: string, globalName?: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [sourcePath(file)],
    bundle: true,
    write: false,
    globalName,
  });
  return outputFiles[0].text;
}
