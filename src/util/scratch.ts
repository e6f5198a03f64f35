/** Gives zeroed scores that hold until its next call. A new large array for each search would pile up uncollected. */
export function scratchScores(): (length: number) => Float32Array {
  let room = new Float32Array(0);
  return (length) => {
    if (length > room.length) room = new Float32Array(2 * length);
    return room.subarray(0, length).fill(0);
  };
}
