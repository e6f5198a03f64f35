import { findBrowser } from '../../scripts/browser';
import { findProgram } from '../../scripts/program';
import { SERVERS } from './webdav-server';

/** Installing can take longer than a test may. */
export default async function globalSetup(): Promise<void> {
  await findBrowser();
  for (const { program } of Object.values(SERVERS)) await findProgram(program);
}
