/** Classes of words that the classifier weighs. None decides anything by itself. */
export const KINDS = {
  momentary: `today, tonight, right now, just now, at the moment, this (morning|afternoon|evening), last night, a (minute|second|moment)
    in (an hour|\\w+ minutes), minutes ago, suddenly, accidentally, earlier, for now, this time, just (got out|got off|got back|asked|sent|said|called|told|had|ran|tried|saw|noticed)`,
  habitual: `every(where|thing| \\w+)?, each (day|week|month|quarter|year), usually, normally, generally, typically, mostly, mainly, only
    daily, weekly, monthly, quarterly, these days, nowadays, any ?more, no longer, for (\\w+ )?(years|months), as a rule, \\w+days, all (our|my)`,
  calendar: `(mon|tues|wednes|thurs|fri|satur|sun)day, january, february, march, april, in may, june, july, august, september, october
    november, december, q[1-4], (next|last|this) (week|month|quarter|year|sprint|spring|summer|autumn|fall|winter), \\d+(st|nd|rd|th)`,
  money: `\\d+ ?[km], dollars?, euros?, pounds, usd, eur, million, net \\d+, per (seat|unit|month|year|hour)`,
  fault: `errors?, bugs?, exceptions?, crash\\w*, fail\\w*, broke\\w*, (not|stopped) work\\w*, wrong, stuck, hangs?, undefined, null, warnings?
    time[sd]? ?outs?, weird, (an?|this|the) (issue|problem), no luck, same (thing|result), [45]0\\ds?`,
  material: `lists?, arrays?, strings?, functions?, variables?, loops?, columns?, rows?, files?, dataframes?, objects?, buttons?, lines?, values?
    inputs?, outputs?, paragraphs?, sentences?, words, fields?, methods?, scripts?, query, images?, folders?, numbers?, equations?, div`,
  pointing: `this, that one, these, those, it, above, below, following, your?, the (first|second|third|last|other|same)`,
  mood: `mood, tired, bored, sad, happy, stressed, hungry, frustrated, exhausted, excited, annoyed, angry, sleepy, confused, curious, sorry, glad, ugh`,
  role: `(develop|engine|design|teach|manag|lawy|research|writ|found|own|market|recruit|programm|farm|driv|photograph)ers?, analyst, scientist
    nurse, doctor, student, accountant, consultant, architect, freelanc\\w+, chef, professor, dev, admin, \\w+(ologist|ician), artist, retired`,
  workplace: `at work, on (my|our|the) team, (my|our|the) (company|team|firm|org|office|department|employer), here, in prod(uction)?, in-house
    legal, finance, hr, procurement, compliance, marketing, sales, the board, leadership, management`,
  rule: `must, has to, have to, requires?, required, mandatory, (not )?allow(ed|s)?, banned, policy, convention, approv\\w+, sign(s|ed)? off`,
  duty: `owns, handles, leads, manages, maintains, responsible, in charge, reports? to, tak(es|ing) over, joined, joins, left, hired?, promoted`,
  using: `uses?, using, runs? on, running on, built (on|with|in), written in, hosted, deploy(s|ed)? (to|on|with), based (on|in)`,
  tentative: `could, might, maybe, perhaps, probably, i (think|guess|suppose)`,
  stranger: `^(a|an|some|many|most|each|people|someone|somebody)`,
};
