/** The words by which the parts of an imported list are known. All are lower-case. */
export const LIST_WORDS = {
  /** Column names that always mean the memory itself, the likeliest first. */
  text: ['memory', 'text', 'memory text', 'content', 'memories'],
  /** These mean it only above the column that holds the prose: they also occur as values. */
  maybeText: [
    'fact',
    'facts',
    'note',
    'notes',
    'statement',
    'description',
    'details',
    'entry',
    'item',
    'value',
    'preference',
    'preferences',
  ],
  date: [
    'date',
    'said at',
    'created',
    'created at',
    'saved',
    'saved at',
    'added',
    'date added',
    'updated',
    'updated at',
    'last updated',
    'timestamp',
    'datum',
    'fecha',
    'when',
  ],
  type: ['type', 'kind', 'category'],
  /** Together, these make a table of labelled values. */
  field: ['field', 'key', 'attribute', 'property', 'setting', 'question', 'name', 'item'],
  value: ['value', 'answer'],
  subject: ['subject'],
  state: ['state'],
  project: ['project id'],
  id: ['id'],
  delivery: ['delivery'],
  other: [
    '#',
    'no',
    'no.',
    'tag',
    'tags',
    'topic',
    'label',
    'source',
    'status',
    'comment',
    'confidence',
    'chat id',
    'quote',
  ],
  /** A table with a column of each kind is a password manager's. */
  secretColumn:
    /^(?:(?:login|account|user) )?(?:pass ?(?:word|wort|phrase|code)s?|passwd|pass|pwd?|secret|pin|cv[vc]|(?:card|cc) ?number|t?otp(?: ?(?:auth|secret))?|kennwort|contraseña|mot de passe|senha)$/,
  loginColumn:
    /^(?:login|(?:login |account |item |card ?holder )?(?:name|user ?(?:name|id)?|ur[il]s?)|title|account|e ?mail|(?:web ?)?site|host(?:name)?|service|app|benutzername|usuario|identifiant)$/,
  /** The title and the project headings of our own Markdown. */
  ownTitle: 'what to know about me',
  projectHeading: 'project',
  /** A first line of this form is a title, unless it is a statement. */
  title:
    /^(?:(?:my|saved|stored|personal|chatgpt|claude) )*(?:memory(?: list| export)?$|(?:notes|facts)(?:$| about| to| for)|exported\b)|\b(?:memories|about me|to remember)\b/i,
  /** A heading over a whole list, which says nothing of any one line. */
  wholeList:
    /^(?:(?:my|saved|stored|personal|chatgpt|claude) )*(?:memory(?: list| export)?|memories|notes|facts|about(?: me| you)?|me|other|misc|general)$/i,
  ownSentence: /^(?:i|we|(?:the )?user)\b['’ ]|^(?:my|our) .*\b(?:is|are)\b/i,
  /** How a statement opens, where a title doesn't. */
  statement:
    /^(?:i|we|user|the user|always|never|please|don['’]t|do not|use|prefer|keep|avoid|call me|allergic)\b|\b(?:is|are|has|have|prefers|likes|loves|dislikes|uses|lives|works|wants|needs|speaks)\b/i,
};
