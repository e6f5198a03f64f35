/** Words that announce a secret. */
export const SECRETS = {
  password: `pass ?(word|phrase|code|wort)s?, passwd, pwd, pw, pin( (code|number))?, otp, cvv2?, cvc, contraseña
    mot de passe, senha, (security|verification|2fa|access|door|alarm|gate|recovery|backup|unlock|lock|locker|garage|safe|wi-?fi|entry) codes?
    (?<=\\b(the|my|and) )pass(?= is \\S*[a-z]\\d), (safe|lock) combination, security answer`,
  key: `(api|secret|private|access|licen[sc]e|encryption|signing|product|app|master|account)[ -]?key, key
    token, secret, bearer, credentials?, cookie, session ?id, authorization: basic`,
  number: `ssn, social security( (number|no))?, national (id|insurance)( number)?, passport( (number|no))?
    id (card )?number, driver'?s licen[sc]e( number)?, tax (id|number), (bank )?account number
    routing number, card number, iban`,
  login: 'log-?in, credentials, creds',
  /** Comes before a key that opens nothing. */
  harmlessKey: 'primary, foreign, partition, sort, cache, public, idempotency',
  recoveryPhrase: '(seed|recovery|mnemonic|backup) (phrase|words)',
  is: `(is|was|are) (now|still|just|set to), is, was, are, ist, est, es, (will|should) be, to`,
  /** Between a value and its name: "I use … as my password". */
  servesAs: 'as (my|our|the|a)',
  /** After "password", makes it the name of a tool or a rule. */
  aboutPasswords: 'manager, vault, store, hash\\w*, policy, generator, field',
  /** Follows "the password is" in a sentence that doesn't give it away. */
  notAValue: `a, an, the, my, our, your, his, her, their, its, it, this, that, not, no, never, too, very, so
    in, on, at, of, to, for, from, with, by, as, and, or, but, be, being, also, only, always, still, just
    about, already, really, pretty, quite, now, at, less, more, longer, shorter, same, different, something
    wrong, right, (in)?correct, (in)?valid, weak, strong, (in)?secure, safe, long, short, empty, blank, missing
    null, none, nil, undefined, true, false, string, str, text, varchar, optional, mandatory, visible, hidden
    sent, kept, set, reset, lost, stolen, forgotten, shown, known, unknown, fine, good, bad, ok, okay, hard
    easy, simple, complex, old, new, what, where, how, why, when, which, there, here, out, up, due, get, make
    log, login, sign, access, use, protect, unlock, open, connect, see, read, await, input, process, os, self
    must, should, can, will, has, needs
    (un)?(hashed|salted|encrypted|changed|protected|used), stored, saved, required, needed, expired, expiring
    rejected, accepted, (auto)?generated, rotated, managed, shared, leaked, compromised, exposed, updated
    checked, validated, verified, encoded, masked, redacted, logged, cached, locked, blocked, disabled, enabled
    provided, supplied, passed, entered, typed, loaded, injected, configured, defined, created, removed, deleted
    revoked, printed, displayed, emailed, synced, handled, allowed, limited, supposed, expected, ignored, reused
    working, failing, getting, going, showing, annoying, nothing, anything
    (usual|actual|current|definite|probab|random|secure|automatical|correct|incorrect|normal|typical|simp|like)ly`,
};
