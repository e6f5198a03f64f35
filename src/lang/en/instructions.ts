/** Words that tell an instruction to Claude from a statement, and how long it is meant to hold. */
export const INSTRUCTIONS = {
  always: `always, never, ever(?=[.!]?$), whenever, every time, in (the )?future, by default
    (in|for|across) (all|every|any|future) (of )?(our |my |future )?(chats?|conversations?)`,
  fromNow: 'from now on, from here on( out)?, going forward, for the rest of, henceforth',
  thisChat: `(this|the current) (chat|conversation|session|thread|task|one), for now, this time
    (your|the) (entire |whole )?(response|answer|output|essay|poem|story) (should|must)`,
  addressing: `please, (can|could|would) you, i('d| would)? (want|like|need) you to, you (should|must), make sure (to|you)`,
  /** After "always" or "never", shows that no command follows. */
  notACommand: 'mind, been, had, have, heard, seen, thought, gets?, fails?, \\w+[^e]ed, the, it, this, an?',
  /** After "from now on" or "whenever", shows that the user speaks of their own doings. */
  ownDoing: '(i|we|my|our)(?! (ask|say|request|paste|send|share|give|mention|want you|need you))',
  failing: '(it|this|the \\w+) (crashes|fails|throws|returns|shows|says)',
  /** A request that is worth keeping beside an explicit anchor. */
  directive: `(please )?(don'?t|do not|use|keep|avoid)`,
  /** How an answer is written, whatever its topic. */
  manner: `answers?, repl(y|ies), respon(d|ses?), explanations?, concise, brief, terse, verbose, tone, emojis?
    bullet( point)?s?, markdown, preamble, disclaimers?, apologi[sz]\\w+, (call|address) me, metric, imperial, celsius
    spelling, (british|american|plain|simple) english, em[ -]dash(es)?, to the point, flatter\\w*, (talk|speak|write) to me`,
  naming: '(call|address) me',
  topical: `when(ever)? (i ask|i'm asking|discussing|we discuss|talking) (about|for)?, about \\w+, for (?!me|all|every|you)\\w+
    (for|in|to) (code|coding|recipes?|e-?mails?|customers?|clients?)`,
};
