import type { ErrorCode } from './errors';
import type { EngineEvent } from './page';

/** The name of the runtime port between the engine and each of its clients. Only JSON crosses it. */
export const PORT_NAME = 'engine';

export interface Call {
  id: number;
  method: string;
  argument?: unknown;
}

export type EngineMessage =
  | { ready: true }
  | { id: number; result?: unknown; error?: { code: ErrorCode; message: string } }
  | { event: EngineEvent };
