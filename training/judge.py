"""Examples and the loss for the judge, which reads a turn in its chat and compares two statements."""

import random
from collections import defaultdict
from dataclasses import replace

import torch
import torch.nn.functional as F
from data import (
    LAYOUT,
    Turn,
    is_held_out,
    read_chats,
    read_frames,
    read_impersonal,
    read_pairs,
    read_single_turns,
    read_stores,
    restyle,
)
from encoder import Encoder, sequence, tokenise

ATTRIBUTES = [*LAYOUT["sections"], *LAYOUT["types"], *LAYOUT["traits"]]
OUTPUTS = [*LAYOUT["tags"], *ATTRIBUTES, *LAYOUT["flags"], *LAYOUT["relations"]]
COLUMN = {name: column for column, name in enumerate(OUTPUTS)}
# A tag's weight is for each token, and any other's for each stretch, turn or pair.
WEIGHTS = {
    **dict.fromkeys(LAYOUT["tags"], 0.2),
    **dict.fromkeys([*LAYOUT["sections"], *LAYOUT["types"]], 0.25),
    **dict.fromkeys(LAYOUT["traits"], 0.6),
    **dict.fromkeys([*LAYOUT["flags"], *LAYOUT["relations"]], 1),
    "keep": 0.35,
    "private": 1.5,
}
# The share of each kind of pair that an epoch takes.
PAIR_SHARES = {"same": 0.25, "changed": 0.65, "partly": 1, "both": 0.45}
TOKENS_A_BATCH = 900
HELD_OUT_ONE_IN = 30


class Example:
    """Token ids, with a target and a weight for each output of each token. What has no label has no weight."""

    def __init__(self, ids):
        self.ids = ids
        self.targets = torch.zeros(len(ids), len(OUTPUTS))
        self.weights = torch.zeros(len(ids), len(OUTPUTS))

    def label(self, rows, names, true, share=1):
        for name in names:
            self.targets[rows, COLUMN[name]] = float(name in true)
            self.weights[rows, COLUMN[name]] = WEIGHTS[name] * share


def turn_example(turn):
    state = tokenise(f"{'pretend' if turn.pretending else 'real'} {turn.subject}".strip()).ids
    reply = tokenise(turn.reply).ids[-LAYOUT["replyTokens"] :]
    message = tokenise(restyle(turn.text))
    offsets = message.offsets[: LAYOUT["messageTokens"]]
    example = Example(sequence(state, reply, message.ids[: len(offsets)]))
    first = len(example.ids) - 1 - len(offsets)
    known = turn.known or {*OUTPUTS} - {"chatter"}
    flags = turn.flags | {"tellsSecret" for mark in turn.marks if mark.kind == "secret"}
    flags |= {"forget"} if "erase" in flags else set()
    example.label(0, known & {*LAYOUT["flags"]}, flags)
    example.label(slice(first, -1), known & {*LAYOUT["tags"]}, ())
    if turn.known and "private" in known:
        example.label(slice(first, -1), ["private"], flags, 1 / len(offsets))
    for mark in turn.marks:
        # A token may open with the space or comma before a word, so its last character places it.
        rows = [first + at for at, (_, end) in enumerate(offsets) if mark.start < end <= mark.end]
        example.label(rows, [mark.kind], [mark.kind])
        if rows and mark.kind == "keep":
            example.label(rows[0], ["start"], ["start"], 2)
        if rows and mark.traits:
            example.label(rows, ATTRIBUTES, mark.traits, 1 / len(rows))
    return example


def pair_example(old, new, relation):
    example = Example(sequence(tokenise(restyle(old)).ids, tokenise(restyle(new)).ids))
    example.label(0, LAYOUT["relations"], [relation])
    return example


def is_east_asian(text):
    return max(map(ord, text)) >= 0x3040


def leans_on_reply(turn):
    return any("asked" in (mark.traits or ()) for mark in turn.marks)


def run_together(turns):
    """Several turns as one long message."""
    text, marks = "", []
    for turn in turns:
        marks += [replace(mark, start=mark.start + len(text), end=mark.end + len(text)) for mark in turn.marks]
        text += turn.text + random.choice([". ", ", ", " ", "\n"] if turn.text[-1].isalnum() else [" ", "\n"])
    return replace(turns[0], text=text.strip(), marks=marks)


def framed(turns, count):
    """Stretches alone and inside frames, so that the frame decides what is kept and not the stretch."""
    frames = [*read_frames(), *[("keep", "", "")] * 12]
    stretches = [
        (turn.text[mark.start : mark.end], mark)
        for turn in turns
        for mark in turn.marks
        if mark.traits and not (mark.traits & {"asked", "about", "here"} or turn.flags)
    ]
    for words, mark in random.sample(stretches, count):
        fitting = [frame for frame in frames if is_east_asian("".join(frame)) == is_east_asian(words)]
        kind, before, after = random.choice(fitting if random.random() < 0.85 else frames)
        text = before + words + random.choice(["", "。" if is_east_asian(words) else "."]) + after
        marks = [replace(mark, start=len(before), end=len(before) + len(words))] if kind == "keep" else []
        yield Turn(text, marks, {kind} - {"keep", "plain"})


def ragged(text, requests):
    """A stretch that at times runs on into a request, as one that the model cuts may."""
    if random.random() > 0.1:
        return text
    return text + random.choice([", ", " ", ". "]) + random.choice(requests[is_east_asian(text)])


def vary(turn, replies):
    """The turn with or without a reply before it, as an old chat or an import may have none."""
    # A pretence whose opening was missed may still show in the reply.
    if turn.pretending and turn.reply and "pretend" in turn.flags and random.random() < 0.2:
        return replace(turn, pretending=False)
    if turn.reply and not leans_on_reply(turn) and random.random() < 0.35:
        return replace(turn, reply="")
    # A real reply may end in anything.
    if not (leans_on_reply(turn) or turn.flags & {"pretend", "accept"} or turn.pretending) and random.random() < 0.3:
        return replace(turn, reply=random.choice(replies[is_east_asian(turn.text)]))
    # A chat that was wrongly taken for pretence must be able to recover, at a request that tells nothing.
    if turn.is_first and not (turn.known or turn.marks or turn.flags) and random.random() < 0.1:
        return replace(turn, pretending=True)
    return turn


def batches_of(examples):
    examples = sorted(examples, key=lambda example: len(example.ids) * random.uniform(0.6, 1.4))
    batches, tokens = [[]], 0
    for example in examples:
        if tokens > TOKENS_A_BATCH:
            batches, tokens = [*batches, []], 0
        batches[-1].append(example)
        tokens += len(example.ids)
    return batches


class Task:
    rate = 2e-3

    def __init__(self):
        self.model = Encoder(LAYOUT["depths"]["judge"], len(OUTPUTS))
        self.model.head.bias.data.fill_(-2)
        self.model.head.weight.data *= 0.1
        self.chats, self.singles, self.pairs = read_chats(), read_single_turns(), read_pairs()

    def strangers(self, pairs):
        """Each change beside statements that it doesn't touch. Without them, any news seems to change anything."""
        stores = [store.memories for store in read_stores()]
        olds = defaultdict(list)
        for text in [*(old for old, _, _ in pairs), *(text for memories in stores for text in memories)]:
            olds[is_east_asian(text)].append(text)
        news = [new for _, new, relation in pairs if relation == "changed"]
        strangers = [(random.choice(olds[is_east_asian(new)]), new) for new in news]
        strangers += [random.sample(random.choice(stores), 2) for _ in range(len(news) // 2)]
        return [(old, new, "both") for old, new in strangers]

    def batches(self, held_out=False):
        chats = [chat for chat in self.chats if is_held_out(chat[0].text, HELD_OUT_ONE_IN) == held_out]
        groups = [group for group in self.pairs if is_held_out(group[0][0], HELD_OUT_ONE_IN) == held_out]
        turns = [turn for chat in chats for turn in chat]
        pairs = [pair for group in groups for pair in group]
        if not held_out:
            replies = defaultdict(list)
            texts = [turn.reply for turn in turns if turn.reply and not (turn.pretending or leans_on_reply(turn))]
            for text in texts + [text for store in read_stores() for text, _, _ in store.requests[::4]]:
                replies[is_east_asian(text)].append(text)
            # A turn that opens a pretence, or has another flag, is rare and comes twice.
            turns += [turn for turn in turns if turn.flags and not turn.pretending]
            turns += list(framed(turns, len(turns) // 8))
            turns = [vary(turn, replies) for turn in turns]
            turns += [turn for turn in self.singles if "chatter" in turn.known or random.random() < 0.2]
            turns += [Turn(text, [], set(), known={"keep", "start", "secret"}) for text in read_impersonal()]
            memories = [text for store in read_stores() for text in store.memories if text[0] not in "(["]
            turns += [Turn(text, [], set(), known={"chatter"}) for text in random.sample(memories, 150)]
            plain = [chat[:3] for chat in chats if not any(turn.flags or leans_on_reply(turn) for turn in chat[:3])]
            turns += [run_together(chat) for chat in random.sample(plain, len(plain) // 8)]
            long = [turn for turn in turns if len(turn.text) > 200 and not (turn.marks or turn.flags or turn.known)]
            told = [turn for turn in turns if turn.marks and not (turn.flags or turn.known or len(turn.text) > 60)]
            turns += [run_together([random.choice(told), turn]) for turn in long]
            pairs = [pair for pair in pairs if random.random() < PAIR_SHARES[pair[2]]]
            pairs += self.strangers(pairs)
            requests = defaultdict(list)
            for text in (text for store in read_stores() for text, _, _ in store.requests if len(text) < 50):
                requests[is_east_asian(text)].append(text)
            pairs = [(ragged(old, requests), ragged(new, requests), relation) for old, new, relation in pairs]
        return batches_of([*map(turn_example, turns), *(pair_example(*pair) for pair in pairs)])

    def outputs(self, batch):
        logits, _ = self.model([example.ids for example in batch])
        return logits, torch.cat([each.targets for each in batch]), torch.cat([each.weights for each in batch])

    def loss(self, batch):
        logits, targets, weights = self.outputs(batch)
        return F.binary_cross_entropy_with_logits(logits, targets, weights, reduction="sum") / len(batch)

    def report(self):
        """Precision and recall of each output, on the held-out chats and pairs."""
        logits, targets, weights = map(torch.cat, zip(*map(self.outputs, self.batches(held_out=True)), strict=True))
        said, true = (logits > 0) & (weights > 0), targets > 0
        hits = (said & true).sum(0)
        figures = zip(OUTPUTS, hits / said.sum(0), hits / true.sum(0), strict=True)
        return ", ".join(f"{name} {precision:.2f}/{recall:.2f}" for name, precision, recall in figures)
