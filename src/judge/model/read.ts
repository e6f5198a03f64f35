import { withSubject } from '../../chat/state';
import type { Span } from '../../lang/text';
import type { Candidate } from '../../memory/candidate';
import type { TurnInput, TurnLogits } from '../../models/models';
import { type Anchor, findAnchors } from '../exact/anchors';
import { findForgetRequest } from '../exact/forget';
import { ownSpeech } from '../exact/frames';
import { lengthOf, pasteOf, SHORT_PASTE, unlessPasted } from '../exact/pastes';
import { findProposal } from '../exact/proposal';
import { OPAQUE, overlaps, proseOf } from '../exact/prose';
import { REDACTED } from '../exact/secrets';
import { lastQuestionIn, splitSentences } from '../exact/sentences';
import type { ChatState, ForgetRequest, Reading, ReadOptions, Turn } from '../judge';
import { describe, type Setting } from './describe';
import { secretsIn } from './secrets';
import { selectCandidates } from './select';
import { shownOf } from './shown';
import { isMereAssent, stretchesIn } from './stretches';
import { namesIn } from './subjects';
import { Tagged } from './tagged';

/** More than the model reads of a reply. */
const REPLY_LENGTH = 300;
const LIKELY = 0.5;
/** A missed opening lets every later line of a game through, while a false one mostly ends at the next turn. */
const PRETENDING_FROM = 0.3;
/** Claude's words are only offered for saving, so a wrong guess costs a glance. */
const ACCEPTING_FROM = 0.02;
/** Under this chance, the user is asked before anything is forgotten, erased, or passed over as pretence. */
const SURE = 0.9;
/** A lead-in that is this surely chatter is taken off its bullets, which a real one gives their meaning. */
const SURELY_CHATTER = 0.99;

/** One turn on its way through the model: `input` goes in, and `read` makes sense of what comes out. */
export class TurnReader {
  readonly input: TurnInput;
  /** The text, with all that the user did not say in their own prose made opaque. */
  private readonly prose: string;
  private readonly anchors: Anchor[];
  private readonly origins: number[];

  constructor(
    private readonly turn: Turn,
    private readonly options: ReadOptions,
  ) {
    const { text, at, pasted, state, previousReply = '', verbatim } = turn;
    this.prose = proseOf(
      text,
      pasted.filter((paste) => lengthOf(paste) > SHORT_PASTE),
    );
    this.anchors = verbatim ? [{ span: [0, text.length] }] : findAnchors(text, at);
    const { message, origins } = shownOf(
      text,
      this.prose,
      this.anchors.map(({ span }) => span),
    );
    this.origins = origins;
    this.input = {
      state: `${state.pretending ? 'pretend' : 'real'} ${state.subjects[0] ?? ''}`.trim(),
      // The rest of a reply tells little, and can sway the model, unless it shows whether a game goes on.
      reply: state.pretending
        ? previousReply.slice(-REPLY_LENGTH).trim()
        : (lastQuestionIn(previousReply) ?? ''),
      message,
    };
  }

  read(logits: TurnLogits): Reading {
    const { text, at, state, verbatim, previousReply } = this.turn;
    const tagged = new Tagged(text, logits, this.origins);
    const secrets = secretsIn(tagged);
    const names = namesIn(tagged, this.options.knownSubjects).filter(
      ({ span }) => !secrets.some((secret) => overlaps(secret, span)),
    );
    const setting = { tagged, at, names, chatSubject: state.subjects[0] };
    const asked = this.anchors.map(({ span, told }) => ({ ...describe(span, setting), ...told }));
    if (verbatim) {
      const chance = tagged.flag('chatter');
      const chatter = chance >= SURELY_CHATTER ? 'sure' : 'likely';
      const candidates = asked.map((one): Candidate => ({ ...one, ...(chance >= LIKELY && { chatter }) }));
      return { candidates, state, secrets, corrects: false };
    }

    const forget = this.requestToForget(tagged);
    const offRecord = tagged.flag('nosave') >= LIKELY;
    if (tagged.flag('pretend') >= PRETENDING_FROM) {
      // Even "remember that" may be said in character.
      const mayBeReal = tagged.flag('pretend') < SURE && !forget && !offRecord;
      const said = [...this.sound(asked, secrets), ...(mayBeReal ? this.unasked(setting, secrets) : [])];
      const candidates = said.map((one): Candidate => ({ ...one, review: one.review ?? 'unsure' }));
      return {
        candidates,
        state: { ...state, pretending: true },
        secrets,
        corrects: false,
        forget: forget && { ...forget, unsure: true },
        ...(offRecord && { offRecord }),
      };
    }
    const isAccepting =
      tagged.flag('accept') >= ACCEPTING_FROM || asked.some(({ span }) => isMereAssent(tagged, span));
    const proposal = isAccepting ? findProposal(text, previousReply) : undefined;
    const done = this.ownWords(tagged, 'done');
    const isKept = !forget && !offRecord;
    const candidates = [
      // In "perfect, remember that", what is to be remembered is Claude's.
      ...this.sound(asked, secrets).filter(({ span }) => !(proposal && tagged.mean('keep', span) < 0)),
      ...(isKept ? this.unasked(setting, secrets) : []),
    ];
    const spoken = names.filter(({ span }) => this.isProse(span));
    return {
      candidates: candidates.map((one) =>
        done !== undefined && !one.explicit && one.text.includes(done) ? { ...one, isReport: true } : one,
      ),
      state: spoken.reduce<ChatState>((sofar, name) => withSubject(sofar, name.text), {
        ...state,
        pretending: false,
      }),
      secrets,
      corrects: tagged.flag('fix') >= LIKELY,
      ...(forget && { forget }),
      ...(offRecord && { offRecord }),
      ...(done !== undefined && { done }),
      ...(proposal && { proposal }),
    };
  }

  /** A statement may hold a little code or a quoted name, but must open as, and mostly be, the user's prose. */
  private isProse(span: Span): boolean {
    const prose = this.prose.slice(...span);
    return !prose.startsWith(OPAQUE) && prose.replaceAll(OPAQUE, '').length * 3 >= prose.length;
  }

  /** The sentences that tell a secret. Even with it masked, they are not worth the risk of a second. */
  private tainted(secrets: readonly Span[]): Span[] {
    const tells = (span: Span) =>
      this.turn.text.slice(...span).includes(REDACTED) || secrets.some((secret) => overlaps(secret, span));
    return splitSentences(this.prose)
      .map(({ span }) => span)
      .filter(tells);
  }

  /** What was asked for, unless it is no more than a secret: a list with one in it is kept, masked. */
  private sound(asked: Candidate[], secrets: readonly Span[]): Candidate[] {
    const isOnlySecret = ({ span }: Candidate) => {
      const sentences = splitSentences(this.prose, span);
      const told = sentences.filter((sentence) => secrets.some((secret) => overlaps(secret, sentence.span)));
      return told.length * 2 >= sentences.length;
    };
    return asked.filter((candidate) => !isOnlySecret(candidate));
  }

  private unasked(setting: Setting, secrets: readonly Span[]): Candidate[] {
    const taken = [...this.anchors.map(({ span }) => span), ...this.tainted(secrets)];
    const isShown = ([start, end]: Span) =>
      this.origins[this.origins.indexOf(start) + end - 1 - start] === end - 1;
    const own = ownSpeech(splitSentences(this.prose));
    const free = stretchesIn(setting.tagged)
      .filter((span) => own.some((s) => overlaps(s.span, span)))
      .filter((span) => this.isProse(span) && isShown(span) && !taken.some((other) => overlaps(other, span)));
    return selectCandidates(free, this.turn, setting, this.options);
  }

  /** If the user's own words raise the flag, the words that it is about, which may be none. */
  private ownWords(tagged: Tagged, flag: 'forget' | 'done'): string | undefined {
    const { text, pasted } = this.turn;
    // In "erase everything you know about Acme", the name is what counts.
    const runs = tagged.runs('topic', 0);
    const [name] = flag === 'forget' ? tagged.runs('name', 0) : [];
    const topic = name ? (runs.find((run) => overlaps(run, name)) ?? name) : runs.at(-1);
    const isOwn = topic ? this.isProse(topic) && !pasteOf(topic, pasted) : pasted.length === 0;
    return isOwn && tagged.flag(flag) >= LIKELY ? text.slice(...(topic ?? [0, 0])) : undefined;
  }

  private requestToForget(tagged: Tagged): ForgetRequest | undefined {
    const exact = unlessPasted(findForgetRequest(this.turn.text), this.turn.pasted);
    if (exact) return { topic: exact.topic, recent: exact.recent, erase: exact.erase, unsure: false };
    // "Don't remember that", said of the message itself, asks nothing of the store.
    const topic = tagged.flag('nosave') > tagged.flag('forget') ? undefined : this.ownWords(tagged, 'forget');
    if (topic === undefined) return undefined;
    const erase = tagged.flag('erase') >= LIKELY;
    return { topic, recent: topic === '', erase, unsure: tagged.flag(erase ? 'erase' : 'forget') < SURE };
  }
}
