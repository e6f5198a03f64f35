import type { EngineApi } from '../protocol/api';
import { connectToEngine } from '../protocol/client';

/** The page's one connection to the engine. */
export const { api: engine, onEvent: onEngineEvent } = connectToEngine<EngineApi>();
