import { findBrowser } from '../../scripts/browser';

/** Installing a browser can take longer than a test may. */
export default async function globalSetup(): Promise<void> {
  await findBrowser();
}
