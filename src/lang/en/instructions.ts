/** Words that tell an instruction to Claude from a statement, and how long it is meant to hold. */
export const INSTRUCTIONS = {
  always: `always, never, ever(?=[.!]?$), whenever, every time, in (the )?future, by default
    (in|for|across) (all|every|any|future) (of )?(our |my |future )?(chats?|conversations?)`,
  thisChat: `(this|the current) (chat|conversation|session|thread|task|one), for now, this time
    (your|the) (entire |whole )?(response|answer|output|essay|poem|story) (should|must)`,
  /** A request that is worth keeping beside an explicit anchor. */
  directive: `(please )?(don'?t|do not|use|keep|avoid)`,
};
