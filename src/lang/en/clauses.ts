const COMMANDS = `write, rewrite, give, tell, show, explain, help, make, create, generate, list, suggest, recommend
  draft, find, fix, add, remove, change, convert, translate, summari[sz]e, describe, compare, provide, check
  review(?! is), build(?! (is|system|tool|takes|runs)), implement, refactor, debug, design(?! (is|review|team|system))
  plan(?! (is|to|on)), prepare, put, turn, set, calculate, walk, teach, outline, analy[sz]e, come up, brainstorm
  look, take, try, send, let me, include, pick, choose, rank, estimate, optimi[sz]e, improve, edit, proofread
  update(?! (on|is)), go through, sketch, propose, advise, point, guide, identify, answer, reply, respond, use
  keep, avoid, be, do not, don'?t(?! (eat|drink|have|own|like|drive|know|speak)), stop, skip, ensure, see, start
  craft, adapt, compose, determine, classify, categori[sz]e, extract, evaluate, develop, solve, discuss, curate, assign, think of, correct, forget, ignore, schedule the`;

/** Words that show where clauses meet and what each one is doing. */
export const CLAUSES = {
  filler: `hi( there| claude)?, hello( there)?, hey( there| claude)?, good (morning|afternoon|evening), thanks(?! to)
    thank you, (now|just|next)(?=,? (please|write|give|tell|show|explain|help|make|create|list|suggest|draft)\\b), nice(?= ?[,!.]| i), wow, me too, (no|nope|nah|yup)(?= i\\b), ok(ay)?, oh, ah, hmm+, well, yes, yeah, yep, sure, great(?=[,!.]), cool, right(?=,), sorry, lol, haha
    btw, by the way, fyi, fwiw, also, anyway, plus, p\\.?s, honestly, to be honest, tbh, basically, again
    (just )?so (that )?you know, (just )?(a )?heads[ -]up, (just )?for (some |your )?(context|background|reference|the record|info(rmation)?)
    (some |a bit of |quick )?(context|background|note|update|question|reminder)(?= ?[:,—–-]), one more thing
    (please )?(note|(keep|bear|keeping|bearing) in mind)( that)?, you should know( that)?, in case it (matters|helps)
    if (it|that) (matters|helps), as you (may )?know, (as|like) i (said|mentioned)`,
  /** Joins two clauses that can each stand alone. */
  also: 'and, so, then',
  /** Joins a clause that narrows the one before. */
  but: 'but, (al)?though, except, unless, however, yet, whereas',
  because: `because, since(?= (i|we|my|our|the|it|they)\\b), as(?= (i|we|my|our)\\b), given( that)?(?= (i|we|my|our)\\b)
    considering( that)?, now that, seeing as, cause, cuz, bc`,
  speaker: `i(?!\\.e), im, ive, we, my, our`,
  thirdPersonVerb: 'uses, is, has, runs, wants, prefers, needs',
  oneself: `i(?!\\.e), im, ive, my, we, our, ours, us, mine, here`,
  command: COMMANDS,
  asking: `please, pls, kindly, (can|could|would|will|do|did|are|have) (you|u), (can|could|should|shall|do|am|would) (i|we)
    what('?s)?, how, why, who(?= (is|are|was|should|can)\\b.*\\?), which(?! (is|was|means|we|i|has|makes|are|runs|uses)\\b)
    where(?= (can|do|should|is|are|to)\\b), when(?= (can|do|should|is|are|does|did|will)\\b), (is|are) (there|it|this|that)
    (give|tell|show|write|suggest|recommend) (me|us), does(?! not), any (\\w+ )?(ideas?|tips|advice|suggestions?|thoughts|recommendations?|recs)
    i('d| would)? (like|want|need) (you|your|help|some help|to know|advice)`,
  /** Starts a question even with no comma before it. */
  runOnAsking: `(can|could|would) you, please, what (should|can|do|would|are some), how (do|can|should|would) (i|we)
    any (ideas|tips|advice|suggestions), (give|tell|show|help) me, (how|what) about you, (how|where) are you`,
  /** Makes a question of its clause wherever it stands. */
  questionWord: '',
  tagQuestion: `right, correct, no, yes, (is|isn'?t) (it|that right), (don'?t|didn'?t|aren'?t) (i|we), remember`,
  condition: `if, even if, what if, suppose, supposing, assuming, in case, were i, had i, i wish i`,
  /** Opens a clause about the task in hand. */
  passing: `(i'?m|i am|we'?re|we are|i was|i'?ve been) (\\w+ly |just |kinda |kind of |a bit |a little |still |also |so )?(trying|wondering|looking|stuck|not sure|unsure|curious|confused|getting|having|struggling|hoping you|thinking|worried|seeing)
    (i|we)('d| would)? (just |really |also |still |now )?(need|want|wanna|wonder|like to|love to)
    i (don'?t|do not|can'?t) (know|understand|figure|decide|get|seem), (i|we) (keep getting|get|got this|tried)
    need, want, looking for, trying to, not sure, wondering, here('s| is| are), this is, thanks, thank you`,
  hoping: `hoping, ideally, preferably, aiming, (i|we)('re|'m| am| are)? (hope|hoping|aiming), (i|we)('d| would) (like|prefer|love)`,
};
