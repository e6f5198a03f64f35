import type { BrowseApi } from './browse';
import type { ClaudeApi } from './claude';
import type { LibraryApi } from './library';
import type { PageApi } from './page';
import type { PastApi } from './past';
import type { ProfileApi } from './profile';
import type { SyncApi } from './sync';
import type { TransferApi } from './transfer';

/** All that the extension's own pages may ask. */
export type EngineApi = PageApi &
  LibraryApi &
  BrowseApi &
  ProfileApi &
  TransferApi &
  ClaudeApi &
  PastApi &
  SyncApi;
