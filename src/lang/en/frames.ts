/** Words that show that what follows is not the user speaking of their own life. */
export const FRAMES = {
  fiction: `pretend(ing)?, role-?\\s?play(ing)?, (let'?s|we'?ll|wanna) play, in character, play the (role|part), ^play (a|an|my)
    (in|for) (this|the following|a|our|my) (scenario|scene|game|simulation|story|thought experiment)
    from the (perspective|point of view|pov) of, in the voice of, in (the )?first person, embody
    (take on|assume|adopt|embrace) the (role|persona), i('ll| will) (be|play) (the|a|an|your), my character
    hypothetical(ly)?, fictional, riddle, brain ?teaser, logic puzzle, word problem, two truths`,
  /** Counts only at the start of a sentence. */
  supposing: `(now |just |let'?s |let us )?(imagine|suppose|supposing|assume), let'?s say, let'?s (simulate|practi[sc]e), say (that|i|we|my)
    what if, picture (this|yourself), consider (a|an|this|the following)`,
  /** Work that is done on a text. */
  textTask: `translat(e|ion), proof-?read, re-?write, re-?phrase, re-?word, paraphrase, polish, edit, correct
    is this (sentence|wording|paragraph|phrasing), summari[sz]e, shorten, classify, categori[sz]e, sentiment, grammar, grammatical(ly)?, spell-?check, tl;?dr, determine whether
    how (do|would|can|to)( you| i)? say, in (french|spanish|german|chinese|japanese|italian|korean|english)
    (sound|make (this|it)) (more |less )?(natural|formal|professional|polite|friendly|better|ok|okay|right), make (this|it) (\\w+er|(more|less) \\w+)
    traduis, traduce, übersetze`,
  /** Points at material that comes next. */
  pointsAhead: `the following(?! (week|day|month|year|monday|tuesday|wednesday|thursday|friday)), as follows, (text|passage|paragraph|message|one) below
    below (is|are), (the|a) (given|provided), in the following, (at|see|using|from) below, you are given, is this(?=:), information (provided|given)`,
  document: `(this|these|the|my|his|her|their|an?(?= excerpt)) (\\w+ )?(text|sentences?|paragraphs?|reviews?|posts?|tweets?|passages?|article|essay|bio|abstract|excerpt|transcript\\w*|lyrics|poem|intro(duction)?|blurb)
    (this|these|his|her|their|of the) (\\w+ )?(e-?mails?|messages?|letter|draft|notes?|comments?|story|quote|statements?)
    here('s| is| are) (what|the|my|a|an|his|her|their|some)`,
  /** Before a colon, introduces someone else's words. */
  reporting: `wrote, writes, said, says, sent( me| us)?( this)?, replied, reads, e-?mailed, texted, example, sample, template
    (reply|respond) to, continue, complete, is this`,
  /** What follows these is the user's own after all. */
  background: `context, background, about (me|myself|us), (my|our) (setup|stack|situation|preferences|constraints|details), the (situation|deal|thing)
    remember, in mind`,
  onThis: '(this|these)(?= ?([.?!]|$|(to|into|in|for|please|sound)\\b))',
  onWhatPrecedes: `(translate|proof-?read|re-?write|re-?phrase|re-?word|paraphrase|polish|correct|say) (this|that|it|the above)(?= ?([.?!]|$|(to|into|in|for|please)\\b))
    (is|does) (this|that)( sentence)? (grammatical(ly)?|sound (natural|ok|okay|right))`,
  /** Introduces words to be put into someone's mouth. */
  dictating: `saying, (that|which) says, stating, explaining that, (tell|telling) (him|her|them)
    (starts?|starting|begins?|beginning|ends?|ending) with`,
  letter: 'dear \\w+, to whom it may concern, (from|subject|to|cc)(?=: ), on [^\\n]{6,80} wrote',
  speaker: `user, assistant, human, ai, claude, customer, agent, interviewer, candidate, me, him, her, q, a, b
    question, answer, input, output, text, sentence, review, tweet, (speaker|person) \\w`,
  /** Opens a statement of taste. */
  taste: `i('m| am)? (\\w+ly |much |just |also |always |do )?(prefer|dislike|hate|detest|despise|loathe|avoid|refuse to|prioriti[sz]e|learn best|can'?t stand|love|like|enjoy|allergic to|not interested in|opposed to|averse to|(only|exclusively) (eat|buy|wear|read|watch|listen|play|drink))
    i have an? (\\w+ )?(aversion|preference|dislike|allergy|intolerance|phobia), i (do not|don'?t) (like|enjoy|eat|drink)`,
};
