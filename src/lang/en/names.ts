/** Words that help to tell names apart. */
export const NAMES = {
  /** Capitalised only by their place in a sentence, or by the calendar. */
  ordinary: `i, a, an, the, my, our, we, you, your, he, she, it, its, they, their, his, her, this, that, these, those, there, here
    what, who, how, why, when, where, which, let, please, also, and, but, so, or, for, at, in, on, as, to, of, if, from, with, about
    no, yes, not, now, all, some, any, each, both, every\\w*, some(one|thing|body), no(body|thing), one, ok(ay)?, hi, hello, hey, thanks
    always, never, actually, today, tomorrow, yesterday, tonight, last, next, new, after, before, since, remember, note, fyi, btw
    can, could, do, does, is, are, back, just, still, another, other, big(gest)?, main, current, key, claude, q[1-4], am, pm
    (mon|tues|wednes|thurs|fri|satur|sun)days?, january, february, march, april, may, june, july, august, september, october
    november, december, jan, feb, mar, apr, jun, jul, aug, sept?, oct, nov, dec`,
  /** Tools, which are never what a chat's work is for. */
  tool: `python, java, javascript, typescript, rust, golang, kotlin, swift, ruby, php, scala, elixir, haskell, dart, lua, perl
    react( native)?, vue\\d?, angular, svelte(kit)?, next\\.?js, nuxt, node(\\.?js)?, deno, django, flask, fastapi, rails, laravel
    spring( ?boot)?, flutter, electron, tailwind, vite, webpack, pnpm, npm, yarn, gradle, maven, jest, vitest, pytest, playwright
    postgres(ql)?, mysql, mariadb, sqlite, mongo(db)?, redis, kafka, elasticsearch, dynamodb, clickhouse, snowflake, graphql, sql
    docker, kubernetes, k8s, terraform, ansible, nginx, aws, gcp, azure, vercel, git, github, gitlab, jenkins, jira, figma, linux
    ubuntu, debian, macos, ios, android, vim, neovim, emacs, vs ?code, zsh, pytorch, tensorflow, numpy, powerpoint, html, css`,
  /** Tools and terms whose names are also plain words. */
  generic: `go, c, r, windows, mac, excel, word, slack, notion, teams, outlook, unity, express, pandas, api, http, rest, web, ui, ux, ai, ml
    it, hr, qa, ci, crm, erp, saas, b2b, mvp, pdf, csv, json, cli, sdk, ssh, ftp, oauth, grpc, gpt, llm, english, chinese, ppt, app`,
  /** Comes before the name of whom the work is for. */
  beforeParty: `(client|customer|vendor|supplier|account|project|product|app|startup|company)( is)?( called| named)?
    (negotiating|negotiation|deal|contract|call|meeting|talks|working|engagement) with, (proposal|quote|pitch|consulting|project|invoice) (for|to)
    (back|switching|on|over|moving on) to(?= \\w+ ?(now|[:.,]))`,
  /** Comes after it. */
  afterParty: `(is|are) (my|our|a|another) (\\w+ )?(client|customer|vendor|supplier), project, deal, contract, account, engagement, proposal, negotiation
    (offer|counter-?offer|quote|budget|deadline|cto|ceo|team|stack|database|backend|site|app|limit|price|launch), offered, quoted, countered`,
  partyVerb: `uses, runs, is (on|using|moving|migrating|switching), (has )?(switched|migrated), needs, requires, pays, signed, hosts, wants`,
  turningTo: `((ok|okay|now|so),? )?(for|about|regarding|re:?|on|at|(back|switching|over) to)`,
  employedBy: `(works?|working|am|'m|was|job)( \\w+){0,4} at, works? for, joined`,
  called: `('s name )?is( called| named)?, called, named`,
  isOur: '(is )?(my|our)',
  firstPerson: 'i, my, me, ich, meine?, je, mon, soy, mi',
  /** Terms of a deal, which belong to the client even when "I" state them. */
  dealing: 'budget, deadline, offer, quoted?, contract, price, limit, proposal, invoice, contact',
  company:
    'inc, ltd, llc, gmbh, corp(oration)?, co, plc, group, labs, bank, industries, logistics, systems, technologies',
  otherParty: `they, their, them, (the|this) (client|customer|vendor|supplier|deal|project|contract)`,
  newTopic: `unrelated, (different|another|new|separate) (topic|question|client|project), on a personal note, off[ -]topic`,
  givenName: `aisha, alex, ali, alice, amy, ana, andrew, anna, ben, bob, carlos, carol, chen, chris, dan, dana, daniel, dave, david, elena, emily
    emma, eric, fatima, hannah, ivan, jack, james, jane, jason, jen, jennifer, jess, jessica, jim, joe, john, jordan, jose, julia, karen
    kate, kevin, kim, laura, lee, lena, leo, lisa, lucy, luis, marco, marcus, maria, mark, mary, matt, max, maya, mei, mia, michael, mike
    nick, nina, olivia, omar, paul, peter, priya, rachel, raj, ravi, rob, ryan, sam, sara, sarah, sofia, sophie, steve, tim, tom, wei, dr, mr, mrs, ms`,
};
