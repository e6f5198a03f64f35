/** Words with which the user asks for something to be kept, or dropped. */
export const ANCHORS = {
  polite: `please, pls, (can|could|would|will) you( please)?, i('d| would)? (want|need|like) you to, and, also, just
    now, oh, ok(ay)?, hey, claude, btw, by the way, actually, so, but, one more thing, thanks, always`,
  remember: `remember( (this|these|the following)( \\w+){0,2}(?= ?[:：]))?( (for (later|next time|the future|future (chats|reference))|about me))?( that)?
    memori[sz]e( this| that)?(?= ?[:：]| (i|my|we|our)\\b), (don'?t|do not|never) forget( that|(?=,? (i|my|we|our)\\b| ?:))
    (save|add|store|commit)( this)? (to|in) (your )?memory( that)?, make a note( that|(?= ?:)), for future reference
    note for (later|the future), recuerda que, souviens-toi que, retiens que, merk dir(,? dass)?`,
  /** After "remember", these make it a question about the past. */
  reminiscing: `when, how, what, where, who, why, if, whether, the time, me, you (said|told|mentioned|wrote|gave)`,
  rememberThat: `remember (that|this|it)( (for (later|next time|the future)|please))?, please remember
    don'?t forget (that|this|it), save (that|this) to (your )?memory`,
  about: 'about',
  self: 'me, myself',
  /** Points into this chat, so names nothing that lasts. */
  deictic: `this, that, these, those, it, your, you, above, below, last, previous, earlier, (the )?(first|second|third)
    (point|step|question|option|item|line|number) \\d+, \\d+`,
  /** "My X is Y" with these as X is about the task in hand. */
  passingField: `code, review of .+, variable, column, branch, method, sheet, folder, object, review, question, problem, issue, point, guess, answer, error, bug, function, script, query, program, app
    tests?, build, output, input, result, solution, attempt, approach, understanding, concern, thinking, idea, thought
    request, task, prompt, message, text, essay, draft, file, data, list, array, string, loop, class, component, model
    page, screen, mood, day, head, brain, bad, mistake, fault, confusion, doubt, worry, reasoning, logic, formula, table`,
  /** Shows that the words before "is" are a clause and no field name. */
  notInField: 'who, that, which, says?, said, thinks?, and, i',
  forget: `forget( about)?, (delete|remove|erase|drop|clear) (the|your|that|any) (memory|memories|notes?) (about|of|on|that)
    (stop remembering|(don'?t|do not) remember)( that)?, un-?remember`,
  /** The ways of asking to forget that delete. */
  erasing: 'delete, remove, erase, clear',
  /** Between "forget" and its topic. */
  whatISaid: `(what(ever)?|everything|anything|all|the (thing|stuff|part|bit))( that)? (i|we)('ve| have)? (just )?(said|told you|mentioned|wrote|shared)( (earlier|before|just now))?( (about|regarding|on))?
    (everything|anything|what you know) about, that(?= (i|my|we|our)\\b), i (ever |just )?(said|mentioned|told you)( about)?, (?=(my|our|i)\\b)\\w{0}`,
  saidBefore: `(that )?i (just )?(said|mentioned|gave( you)?|told you( about)?|shared)( earlier| before)?, from (earlier|before|your memory|memory)`,
  forgetAfterTopic: '',
  afterTopic: 'please, (and|then) .*',
  entreating: 'please, pls, you',
  memory: '(un-?)?remember(ing)?, memory, memories, notes?',
  /** Reports forgetting, unless it comes with a "please". */
  forgot: '',
  mayBeForgot: '',
  bareReference: 'it, that, this',
  recent: 'just, earlier, last (message|thing)',
  /** Forgetting these restarts the task and withdraws nothing. */
  notATopic: `it, that, this, them, everything, all, instructions?, rules?, prompts?, questions?, requests?, to \\w+`,
  proposing: `i('d| would)? (recommend|suggest|propose|go with), my (recommendation|suggestion|pick), the best (option|choice)`,
  first: 'first, 1st, (option|plan|number|approach) (1|one|a), former',
  second: 'second, 2nd, (option|plan|number|approach) (2|two|b)',
  third: 'third, 3rd, (option|plan|number|approach) (3|three|c)',
  fourth: 'fourth, 4th, (option|plan|number|approach) (4|four|d)',
  last: 'last, latter',
};
