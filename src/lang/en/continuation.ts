export const continuation = {
  /** Asks to resume, and names no task. */
  bare: /^(?:(?:ok(?:ay)?|so|hi|hey|please|let['’]?s|can we|shall we)[,\s]+){0,3}(?:continue|pick (?:it )?up|carry on|resume) (?:from |right )?(?:where we (?:left off|stopped|were)|from last time|our (?:last|previous) (?:chat|conversation))[\s.!?]*$/i,
  /** Asks to resume the task that the rest of the draft names. */
  named:
    /\b(?:where we (?:left off|stopped)|(?:get(?:ting)?|com(?:e|ing)|go(?:ing)?) back to (?:the|our|my)|(?:let['’]?s|to) (?:continue|resume|carry on)|as we discussed|following up on|we (?:started|were (?:working on|discussing)))\b|^(?:back to|(?:continue|continuing|resume|resuming) (?:with|on|working|our|my|the))\b/i,
};
