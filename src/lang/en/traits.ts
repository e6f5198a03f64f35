/** Words that show what kind of statement a text is. */
export const TRAITS = {
  preference: `prefer(s|red|ence)?, (dis)?likes?, loves?, hates?, enjoys?, favou?rite, avoids?, can'?t stand, fan of, rather
    allergic, allerg(y|ies), vegan, vegetarian, pescatarian, intoleran(t|ce), diet, (gluten|dairy)-free, aversion, averse
    refuse, (don'?t|do not|never|can'?t|cannot) (eat|drink), detest, adore, despise, into, interested in, passionate, keen on
    always, never, i (only |mostly |mainly |usually )?use`,
  /** Opens a statement of taste. */
  taste: `i('m| am)? (\\w+ly |much |just |also |always |do )?(prefer|dislike|hate|detest|despise|loathe|avoid|refuse to|prioriti[sz]e|learn best|can'?t stand|love|like|enjoy|allergic to|not interested in|opposed to|averse to|(only|exclusively) (eat|buy|wear|read|watch|listen|play|drink))
    i have an? (\\w+ )?(aversion|preference|dislike|allergy|intolerance|phobia), i (do not|don'?t) (like|enjoy|eat|drink)`,
  /** After it, shows that the taste is for something in this chat. */
  passingObject: `(it|this|that|these|those|them|you|your|how|what|when|where|to (see|know|hear|have)|mondays?|my life|myself|option)
    the (\\w+ )?(first|second|third|last|other|former|latter|one|version|draft|idea|way|ending|tone|title|wording|look|sound|name|answer|part)`,
  decision: `decided?, decision, chose, chosen, settled on, (going|went|go) with, agreed, opted, picked, switch(ed|ing)
    migrat(ed|ing), mov(ed|ing) (\\w+ ){0,3}to, adopted, dropp(ed|ing), standardi[sz]ed, approved, ruled out, sticking with
    we('ll| will) (use|keep|go), make (that|it), postponed, signed`,
  family: `wife, husband, partner, spouse, (girl|boy)friend, fianc[eé]e?, sons?, daughters?, kids?, child(ren)?, baby, toddler
    mom, mum, mother, dad, father, parents, sisters?, brothers?, grand\\w+, aunt, uncle, cousin, niece, nephew, twins
    friend, roommate, flatmate, neighbou?r, dogs?, cats?, puppy, pets?`,
  colleague: `boss, manager, colleague, co-?worker, teammate, lead, cto, ceo, cfo, coo, vp, director, supervisor, advisor
    mentor, intern, assistant, co-?founder, contact, accountant, lawyer, landlord, pm, designer, reports? to, stakeholder`,
  /** Opens a statement about the speaker, whoever else it mentions. */
  ownAct: `(i|we)(?! (have|'ve got|report|work with|live with)\\b), im, as an?`,
  work: `project, team, company, startup, client, customer, vendor, supplier, product, app, service, repo, monorepo, codebase
    stack, backend, frontend, database, prod(uction)?, staging, ci, pipeline, api, infra(structure)?, servers?, office
    budget, deadline, launch, release, contract, offer, counter-?offer, quote, price, limit, sprint, stand-?up, meeting
    policy, department, org, thesis, deal, invoice, rate, margin, discount, terms, delivery`,
  identity: `my (full |first |last )?name, call me, i go by, i('m| am) (called|named|from|based|\\d\\d\\b), years old, my pronouns
    i work (as|at|for), i live in, i was born, my (birthday|job|role|title|native language|age|hometown)
    ^(i'?m|i am|as) an? (?!bit|little|big|huge|fan|lot|vegan|vegetarian)\\w+`,
  lasting: `my (full |first |last )?name, call me, i go by, allergic, allerg(y|ies), intoleran(t|ce), c(o)?eliac, born, birthday
    native (language|speaker), mother tongue, left-handed, colou?r-?blind, my pronouns, blood type, dyslexi[ac], vegan, vegetarian`,
  deadline: `deadline, due(?! to), no later than, cut-?off, expires?, go-live
    (by|before) (the )?(end of|next|this|(mon|tues|wednes|thurs|fri|satur|sun)day|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \\d+|\\d+(st|nd|rd|th))`,
  todo: `to-?do, remind me, (i|we) (still )?(need|have|got) to(?= .{0,80}\\b(by|before|on|next|tomorrow)\\b), (i|we) still (need|have) to, (i|we) must, i owe, i promised, action item, ^to \\w+`,
  wish: `hop(e|es|ing), wish, ideally, preferably, aim(ing)? (for|to), (would|'d) (like|love), (i|we) wants? to, dream, goal is
    some ?day, one day, thinking (of|about), considering, might, maybe`,
  sensitive: `diagnos(ed|is), diabet(es|ic), cancer, chemo\\w*, depress(ion|ed), anxiety, adhd, autis(m|tic), bipolar, ptsd, ocd, hiv
    schizo\\w+, epilep\\w+, asthma\\w*, arthritis, dementia, alzheimer'?s, hypertension, blood pressure, heart (disease|condition|attack)
    chronic, migraines?, insomnia, ibs, crohn'?s, lupus, pcos, disorder, disabilit(y|ies), disabled(?! (it|the|in|by|on|for))
    (my|in|see a|seeing a) (therapy|therapist|psychiatrist|oncologist|rehab|recovery), (my|on|i take|i'm taking) (\\w+ )?(medications?|meds), antidepressants?, insulin
    sertraline, metformin, lithium(?![ -](ion|batter)), prozac, adderall, \\d+ ?mg, pregnan(t|cy), miscarriage, abortion, ivf, (had|having|my) (\\w+ )?surgery
    wheelchair, alcoholic(?! (drink|bev)), sober, muslim, (am|'m|are|'re|is a|a|as) (\\w+ )?(christian|catholic|jewish|hindu|buddhist|sikh|mormon|atheist|agnostic)
    my (religion|faith|church), (go to|attend) (church|mosque|synagogue|mass), i pray, converted to (islam|judaism|christianity)
    vot(e|ed|ing) (for )?(labour|tory|green|conservative|trump|biden|harris), democrats?, republicans?, (left|right)-wing, political(ly)? (views?|party|left|right|liberal|conservative)
    (am|'m) (an? )?(liberal|conservative|socialist|libertarian|communist|bi|trans|black|asexual), gay, lesbian, bisexual, transgender, queer, non-?binary
    undocumented, asylum, immigration status, criminal record, convicted, arrested, on (parole|probation), in prison, bankrupt(cy)?, in debt, my (salary|income|debt), i (earn|make) [$£€]?\\d+k?, divorce`,
  /** A bare new value for something just said. */
  correction: `(make|change) (that|it)( to)? ([$€£¥] ?\\d[\\d,.]*[km]?|\\d[\\d,.]* ?(k|m|million|thousand|dollars|euros|usd|eur)|(next )?(mon|tues|wednes|thurs|fri|satur|sun)day|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \\d+\\w*)(?! (words|char|tokens|rows|lines))`,
};
