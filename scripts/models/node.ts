import { join } from 'node:path';
import { folderSource } from '../../src/mcp/model-files';
import { LocalModels } from '../../src/models/local';
import type { Models } from '../../src/models/models';
import { adapterHash, packedModels } from './pack';
import { withResultCache } from './result-cache';

/**
 * The models that ship, run by the code that ships, on the native runtime.
 * With a `cacheFolder`, vectors are kept there and never computed twice.
 */
export async function loadModels(cacheFolder = process.env.CLAUDE_MEM_VECTOR_CACHE): Promise<Models> {
  const root = await packedModels();
  const models = new LocalModels(folderSource(root));
  return cacheFolder ? withResultCache(models, join(cacheFolder, await adapterHash('embedder'))) : models;
}
