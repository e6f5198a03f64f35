import { mannerFeatures, topicFeatures } from './features';
import { type Directions, Head } from './head';
import weights from './heads.weights.json';
import { MANNERS, type Manner } from './manner';

/** What a request can be about, such as `code`, `cooking` or `transport`. */
export const TOPICS: readonly string[] = weights.topics;

const mannerHead = new Head(weights.manner, mannerFeatures);
const promptHead = new Head(weights.promptTopic, topicFeatures);
export const memoryHead = new Head(weights.memoryTopic, topicFeatures);

export function mannerOf(prompt: string, directions: Directions): Manner {
  const chances = mannerHead.classify(prompt, directions);
  return Object.fromEntries(MANNERS.map((manner, at) => [manner, chances[at]])) as Manner;
}

/** The chance of each of `TOPICS`. What they leave of 1 is the chance that it has none. */
export const topicsOfPrompt = (prompt: string, directions: Directions): Float32Array =>
  promptHead.classify(prompt, directions).subarray(0, TOPICS.length);

/** The topics that a memory bears on, whatever it is about: an allergy bears on `cooking` and `dining`. */
export const topicsOfMemory = (text: string, directions: Directions): Float32Array =>
  memoryHead.classify(text, directions).subarray(0, TOPICS.length);
