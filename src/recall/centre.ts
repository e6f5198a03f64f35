import type { Language } from '../lang/text';
import type { Space } from '../models/models';

export function centreOf(_space: Space, _language: Language): Float32Array {
  return new Float32Array(384);
}
