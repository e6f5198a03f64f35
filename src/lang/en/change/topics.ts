/** Parts of life in which one state of affairs holds at a time, by the words that give each away. */
export const TOPICS = {
  employment: `i('m| am) (an? (\\w+ ){1,3})?at (?!home|the|a |my|work)\\w+, work(s|ed|ing)? (at|for), jobs?, employ(er|ed), unemployed, laid off, redundan(t|cy), resign\\w+, my notice, fired, hired me
    started at, joined, intern(ship|ing)?, freelanc\\w+, retired, contracting, new gig, went under, poached`,
  department: `department, division, transferred, reassigned, territory`,
  rank: `promot\\w+, demoted, junior, senior, principal, role, title, position, stepped (up|down), individual contributor, made me`,
  boss: `boss, (my|new|line) (manager|(team |tech )?lead), supervisor, report(s|ing)? (in)?to, (work|working|me) under`,
  headcount: `team (of|is|has), (on|in) (my|our|the) team, headcount, direct reports, layoffs?, of us, i manage, person team
    (\\d+|two|three|four|five|six|seven|eight|nine|ten|twelve) (people|engineers|developers|devs|designers|employees|staff|reports)`,
  home: `live[sd]? in, living in, (i|we)('m|'re| am| are)? based, moved (in|house|out|back), relocat\\w+, settled, (new|our|my|own) place
    flat, apartment, house, i rent, renting, mortgage, homeowner, working out of, emigrated`,
  premises: `(our|the|new) (office|building|premises|warehouse|shop|studio), headquarter\\w+, hq, company (relocated|moved), co-?working`,
  attendance: `remote(ly)?, from home, wfh, hybrid, on-?site, (in|into|to) the office, (go|come|going|coming) in, in person, rto`,
  hours: `shifts?, nights, on days, (start|finish) work, day (starts|ends), clock (in|out|off), (working|work|my) hours, (part|full)[- ]time, \\w+-day week`,
  commute: `commut\\w+, to work, (cycle|walk|drive|bike|ride|bus|train) (in|to the office)`,
  vehicle: `cars?, i drive, truck, van, motorbike, suv, ev`,
  computer: `laptop, macbook, thinkpad, desktop, workstation, (work|my) (machine|computer)`,
  price: `pric(e|es|ed|ing), costs?, charg(e|es|ing), fees?, subscription, (a|per) (seat|user), (day|hourly) rate, an hour`,
  budget: `budget, to spend, funding, allowance`,
  pay: `salary, i (earn|make), a raise, pay (rise|cut), paid me`,
  deadline: `deadline, due, hand(ed)? in, submi(t|ssion), extension`,
  release: `launch\\w*, releas\\w+, ship(s|ping)?, go-? ?live, deploy(s)?`,
  supplier: `suppliers?, vendors?, (buy|buying|order|source|sourcing) from, agency, outsourc\\w+, in-?house`,
  upkeep: `maintain\\w*, look(s|ing)? after, owns, in charge of, responsible for, (took|taken|taking) over, handed, inherited`,
  contact: `contact, liaison, deal with, account manager, go through`,
  market: `sell(s|ing)? (\\w+ )?to, customers are, b2b, b2c, consumers, enterprises?, smbs?, market, pivot\\w*, audience`,
  schooling: `student, graduat\\w+, studying, (pre|high |middle |primary )?school, kindergarten, nursery, daycare, (first|second|third|\\w+th) grade
    college, university, freshman, sophomore, dropped out, (my|the) (phd|degree|masters), defended`,
  partner: `single, married, wedding, engaged, divorc\\w+, broke up, dating, seeing someone, tied the knot`,
  diet: `vegan, vegetarian, pescatarian, meat, keto, plant-based, carbs?`,
  caffeine: `coffees?, caffeine, espressos?, lattes?, decaf`,
  alcohol: `alcohol, beers?, wine, sober, teetotal, booze, drinking`,
  smoking: `smok\\w+, cigarettes?, vap(e|ing), nicotine`,
  running: `i run (every|\\d\\w*|most|a few), (up|stopped|quit|go|started) running, jog\\w*, runner`,
  gym: `gym, work(ing)? ?outs?, lift(ing)? weights`,
  sleep: `wake, get up, (to|in) bed, night owl, early (bird|riser), sleep in, stay up`,
};

export const CHANGE_HINTS = {
  /** Weaker than the grammar's cues: these tell of an event, which may or may not end anything. */
  event: `(i|we|they)('ve| have)? (just |finally |recently )?(got|went|took|made|put|gave|brought|bought|left|came|\\w{3,}ed), (has|have|'s|'ve) been \\w+ed
    (got|was|were) \\w+ed, forced, pulled, since, these days, last (week|month), ago, haven'?t \\w+`,
  /** One state gives way to another, in words too loose to supersede anything by. */
  turn: `mov(ed|ing), relocated, left, quit, gave up, stopped, dropped (out|to), laid off, redundant, my notice, went (under|\\w+ce|in-house|b2[bc]|teetotal|down|up|back)
    any ?more, no longer, instead, different, another, these days, (down|up|back|over|on|in) (to|into), onto, put (me|us|back), made (me|us), took \\w+ in-house
    (my own|a|new) place, new (job|gig|role|boss|manager|office|building|supplier), first (day|week) at, bought a (house|flat), closed on
    graduated, finished my, started (at|college|\\w+ (school|grade)), got (married|engaged|a raise), promoted, wrapped up, wound up, traded, swapped, replace\\w*
    (haven'?t|not) (had|touched|been), been (off|remote|seeing), pulled, pushed, extension, extended, renewed, pivoted, ended up, now
    changed, switched, (took|taken|taking) over, topped up, hired me, won'?t (\\w+ ){1,4}until`,
  /** Someone else is the subject, but the news is the user's. */
  doneToSpeaker: `(moved|reassigned|transferred|promoted|switched|forced|called|hired|put|made|let) (me|us)(?! an? ), gave (me|us) an extension, (pulled|pushed|moved|put|raised|cut|extended|changed) (my|our|the (\\w+ )?deadline)
    they \\w+( up)? the (\\w+ )?(budget|deadline|meeting|launch)`,
};
