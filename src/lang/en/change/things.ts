import type { Things } from '../../change-vocabulary';

export const THINGS: Things = {
  onePerson: `boss|manager|line manager|supervisor|report to|reports to|reporting to, wife, husband, partner, spouse,
    girlfriend, boyfriend, fiance, fiancee, mother|mom|mum, father|dad, landlord, advisor|adviser, mentor,
    therapist, assistant`,
  anyPerson: `they|their|they're|theirs|the other side, he|his|he's, she|her|she's, colleague|coworker|co worker|teammate, friend, sister, brother,
    son, daughter, child|kid, parents, cousin, aunt, uncle, niece, nephew, grandmother|grandma,
    grandfather|grandpa, roommate|flatmate, neighbour|neighbor, client|customer, vendor|supplier, competitor`,
  attributes: {
    name: 'name, named, called, is called, call me, go by, renamed, rebranded, codename, code name, codenamed',
    employer: `employer, work at, works at, working at, work for, works for, working for, employed, work in, works in, working in, joined, joining,
      job at, started at, accepted an offer, accepted a job, took a job, hired by, hired at, position at, role at`,
    job: `job, job title, role, position, profession, occupation, career, work as, works as, working as, promoted, was made, been made, appointed`,
    residence: `live, lives, lived, living, based in, based out of, reside, relocated, relocating, address, home address, apartment is,
      home is, settled in, moved to, moving to, moved back to`,
    hometown: 'hometown, home town, grew up, born, originally from, native of',
    school: 'study at, studying at, enrolled at',
    major: 'major, majoring',
    favourite: 'favourite, favorite, my go to, our go to',
    car: 'car, drive, drives, driving, vehicle',
    device: 'phone, smartphone',
    lead: `lead, led by, owner, owned by, managed by, run by, in charge, point of contact, contact, contact person,
      reviewer, approver, account manager, project manager is`,
    setting: `branch, region, domain, username, font, timezone, time zone, room, venue, bank, provider,
      slogan, tagline, title, topic, hostname, prefix`,
  },
  measures: `budget|spend, deadline|due|due date, salary|earn|earning|paid, rent, price|priced|cost|costs|charge|charging|fee|rate, offer|offered, counteroffer|counter offer|counter offered|countered, quote|quoted,
    limit|at most|no more than|max|maximum|cap|capped|ceiling, minimum|at least|no less than|min|floor,
    goal|target|aim|aiming, age, height|tall, weight|weigh|weighs, birthday, email|e mail|email address,
    number|phone number|mobile number|cell number, port, timeout, version, size, headcount, discount, quota,
    launch|launches|launching|release|releases|go live|goes live|ship|ships|shipping, score`,
  synonyms: `answer|reply|replies|response|respond|explanation, meeting|meet|meets|sync|call,
    standup|stand up|daily scrum, oneonone|one on one|1:1|1 on 1, retro|retrospective, company|firm|startup,
    office|headquarters|hq, app|application, repo|repository|codebase, frontend|front end|ui, backend|back end|server side,
    site|website, docs|documentation, people|person|members|employees|staff, dog|puppy, cat|kitten,
    prod|production, test|testing, smoke|smoking|smoker|cigarettes|cigarette, work|at work, home|at home,
    side project|personal project|hobby project, emoji, flight|fly|flying, commute|commuting|get to work|to work,
    child|children|kids, movie|film, band|artist, colour|color, wake|wake up|get up,
    bed|go to bed|bedtime, main|primary|default|of choice, was|were|had, want, know|knows|familiar with|experience with,
    learn|learning|learned|learnt, speak|speaks|fluent in, tried|trying out, visited|visiting|been to, allergic|allergic to|allergy|allergies`,
};

/** What a long message says of the speaker's state of mind, which tells nothing of its topic. */
export const CHATTER = `try, trying, understand, help, wonder, wondering, worried, sure, think, figure, how, what, can,
  could, would, need, way, best, feel, curious, stressed, struggling, stuck, found, make, go, especially, example,
  explain, provide, tips, advice, good, more, most, improve, apply, plan, concept, problem, was, want, know, learn`;

/** Words that only name the class of the value beside them, as "database" does in "our database is MySQL". */
export const CLASS_NAMES = `editor, text editor, code editor, ide, database, db, data store, language,
  programming language, framework, library, tool, stack, cloud, cloud provider, infrastructure, infra, platform, os,
  operating system, distro, shell, browser, package manager, bundler, test runner, linter, ci, laptop, computer,
  machine, diet, mode, theme, style, format, indent, indentation, units, coding, editing, code, programming, development,
  dev, degree, spelling`;

/** The same for quantities: "the launch date is 3 May". */
export const QUANTITY_NAMES = 'date, time, day, total, amount';
