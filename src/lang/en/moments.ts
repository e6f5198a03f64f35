/** Signs that a statement belongs to the moment in which it is made. */
export const MOMENTS = {
  inProgress: `(am|'m|is|are|'re|was|were) (just |still |currently )?(?!\\w*thing|during|nursing|marketing|engineering|accounting)\\w{2,}ing, halfway, i (always |keep )?forg[eo]t\\w*, in the middle of`,
  /** Undertakings that stay in progress for months. */
  undertaking: `using, building, working (at|for|as|in|with|from|on (a|an|the|our|my) (\\w+ ){0,2}(app|project|platform|thesis|book|game|startup))
    developing, learning, studying, training for, moving, migrating, switching, preparing for, saving, hiring, buying, launching, hoping
    aiming, going with, sticking, running, living, teaching, leading, managing, taking over, leaving, joining, expecting, negotiating
    opening, starting, getting married, presenting, asking for, offering, thesis, dissertation, novel, book, mba, phd, degree`,
  pointsHere: `(in|on|for|with|from) (this|that|these) (?!project|repo|codebase|team|company|client|job|role|quarter|year|app)\\w+, (my )?last commit, (is|are) (this|as follows)(?=:?$)`,
  upset: `freaking out, panick?ing, can'?t (concentrate|focus), confus\\w+, ugh, so (tired|bored|annoyed|stressed), annoyed, lol`,
};
