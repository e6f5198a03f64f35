import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

export interface Program {
  name: string;
  setting: string;
  commands: string[];
  /** Where it lies when it is not on PATH. */
  places(): Promise<string[]>;
  /** Shell commands that may install it, tried in order. */
  installers: string[];
}

const INSTALL_TIMEOUT_MS = 5 * 60_000;

/** System packages are installed only for root, as in a container: a script never asks for a password. */
export const systemInstall = (name: string) =>
  process.getuid?.() === 0 && onPath('apt-get').some(existsSync)
    ? [`apt-get update -qq && apt-get install -qq -y --no-install-recommends ${name}`]
    : [];

function onPath(command: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command));
}

/** The setting, then PATH, then an install. */
export async function findProgram(program: Program): Promise<string> {
  const chosen = process.env[program.setting];
  if (chosen) {
    const path = [resolve(chosen), ...onPath(chosen)].find(existsSync);
    if (!path) throw new Error(`${program.setting} is "${chosen}", and there is no such program.`);
    return path;
  }
  const locate = async () =>
    program.commands.flatMap(onPath).find(existsSync) ?? (await program.places()).find(existsSync);
  let path = await locate();
  for (const installer of program.installers) {
    if (path) break;
    console.error(`No ${program.name} found. Running: ${installer}`);
    spawnSync(installer, {
      shell: true,
      stdio: ['ignore', 2, 2],
      timeout: INSTALL_TIMEOUT_MS,
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
    path = await locate();
  }
  if (!path) throw new Error(`No ${program.name} found. Install it, or set ${program.setting} to its path.`);
  return path;
}
