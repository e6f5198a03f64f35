/** What a draft asks of recall. See `compileCues` for the notation. */
export const QUESTIONS = {
  confirm: `(did|have|had|didn't|haven't) (i|we) (ever |already |not )?(say|said|tell|told|mention(ed)?|decided?|agreed?|asked?)
    do you (still )?(remember|recall), am i right, is it (true|right) that (i|we|my|our), (i|we) said
    how many [^.?]{0,60}(i|we), in total, all (my|our|the)
    (which|what) [^.?]{0,30}s (did|have|do|has|does|are)`,
  review: `(review|summari[sz]e|recap|sum up|go over|overview of|status of|summary of)( \\S+){0,4} (project|account|deal|decisions|so far|we've|we have|i've|you know)
    recap, catch me up, bring me up to (speed|date), where (do|did) (we|things) (stand|leave off), where are we (on|with|at)
    (what|everything|all)( do| that)? you (know|remember) about, everything (i|we)('ve| have)? (said|told|decided|discussed)
    what have we (decided|agreed|settled)`,
  aboutMe: `(know|remember) about me, who am i`,
  past: `(did|had|have) (i|we) (ever |once )?(consider(ed)?|tr(y|ied)|used?|ha(ve|d)|lived?|work(ed)?|looked? at|reject(ed)?|finish(ed)?|completed?|done)
    used to, previous(ly)?, originally, formerly, (my|our) (old|former|original|earlier), in the past, at first
    before (that|the (change|switch|move)|(i|we) (moved|switched|changed)), (what|which|where|who|when)( \\w+){0,2} (was|were) (my|our|the)
    (did|was|were)[^.?]{0,40} before, history of (my|our), over time`,
  said: `(i|we) (say|said|tell|told|mention(ed)?|discuss(ed)?|talk(ed)? about|decided?|agreed?), (do|did) (i|we) (have|do), (what's|is|are) (due|coming up|planned|scheduled), (my|our|any) deadlines?, my (plate|calendar|schedule|agenda)`,
  when: `when, what (date|day|time|month|year), which (date|day|month|year), how long (ago|until)`,
  lastTurn: `just now, (i|we) just (said|told|mentioned|wrote|gave), (last|previous) (turn|message), a moment ago`,
  followUp: `and, also, what about, how about, what if, same (for|but|with), now (for|do), or, but, any (others?|more), another, something else, more like`,
  request: `please, can you, could you, how (do|can|should|would), what, why, which, help, i (need|want), write, give me, fix, explain, suggest, recommend`,
};

export const ORDINALS = [
  'first',
  'second',
  'third',
  'fourth',
  'fifth',
  'sixth',
  'seventh',
  'eighth',
  'ninth',
  'tenth',
];

/** Captures a number or an ordinal. */
export const TURN = new RegExp(
  String.raw`\b(?:turn|(?:in|my|from) message) #?(\d{1,3})\b(?! ?(?:years|degrees|[%°]))|\b(?:my|the) (${ORDINALS.join('|')}|\d{1,3}(?=st|nd|rd|th))\w{0,2} (?:turn|message)\b`,
  'i',
);
