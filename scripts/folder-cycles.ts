// Biome finds cycles between files. This finds those between the top-level folders of src/, in the compiler's own
// graph of imports, which has the type-only ones too.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const TSC = fileURLToPath(new URL('../node_modules/typescript/bin/tsc', import.meta.url));

const folderOf = (file: string) => /^src\/([^/]+)/.exec(file)?.[1];

/** For each folder, the others that it imports, each with one such import as an example. */
function readImports(): Map<string, Map<string, string>> {
  const explained = execFileSync(process.execPath, [TSC, '--listFilesOnly', '--explainFiles'], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const imports = new Map<string, Map<string, string>>();
  for (const paragraph of explained.split(/\n(?=\S)/)) {
    const [file = ''] = paragraph.split(/\r?\n/);
    for (const [, importer = ''] of paragraph.matchAll(/from file '([^']+)'/g)) {
      const [from, to] = [folderOf(importer), folderOf(file)];
      if (from && to && from !== to)
        imports.set(from, (imports.get(from) ?? new Map()).set(to, `${importer} imports ${file}`));
    }
  }
  return imports;
}

const imports = readImports();
const cleared = new Set<string>();

function visit(folder: string, path: string[], examples: string[]): void {
  if (path.includes(folder)) {
    console.error(
      ['These imports make a cycle of folders:', ...examples.slice(path.indexOf(folder))].join('\n  '),
    );
    process.exit(1);
  }
  if (cleared.has(folder)) return;
  for (const [next, example] of imports.get(folder) ?? [])
    visit(next, [...path, folder], [...examples, example]);
  cleared.add(folder);
}

for (const folder of imports.keys()) visit(folder, [], []);
