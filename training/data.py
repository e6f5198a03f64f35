"""Reads the formats that data/README.md describes."""

import json
import random
import re
import zlib
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).parent
LAYOUT = json.loads((HERE.parent / "src/models/layout.json").read_text())
TYPES = {name[0]: name for name in LAYOUT["types"]}
RELATIONS = dict(zip("=>~+", LAYOUT["relations"], strict=True))
# Patterns of files, and how many times each such file counts.
STRESSED = {}
MARK = re.compile(r"⟦(?:([^|⟦⟧]*)\|)?|⟧|⟪|⟫")


@dataclass
class Mark:
    kind: str
    start: int
    end: int = 0
    traits: set | None = None


@dataclass
class Turn:
    text: str
    marks: list
    flags: set
    reply: str = ""
    subject: str = ""
    pretending: bool = False
    is_first: bool = True
    # The outputs that its labels settle, if not all.
    known: set | None = None


@dataclass
class Store:
    memories: list = field(default_factory=list)
    # Its requests are later statements, which are embedded as memories are.
    of_statements: bool = False
    # Each a text, the memories that it needs, and those that may help.
    requests: list = field(default_factory=list)
    # Prompts that no memory of anyone's helps.
    impersonal: list = field(default_factory=list)


def lines_of(pattern):
    for path in sorted((HERE / "data").glob(pattern)):
        times = max([1, *(count for each, count in STRESSED.items() if path.match(each))])
        yield from (line.strip() for line in path.read_text().splitlines() * times if line.strip())


def groups_of(pattern):
    """The lines under each `## language`."""
    groups = []
    for line in lines_of(pattern):
        if line.startswith("## "):
            groups.append([])
        else:
            groups[-1].append(line)
    return groups


def is_held_out(text, one_in):
    return zlib.crc32(text.encode()) % one_in == 0


def open_mark(token, tags, start):
    if token == "⟪":
        return Mark("name", start)
    if tags in ("secret", "topic"):
        return Mark(tags, start)
    if tags is None:
        return Mark("keep", start)
    words, _, subject = tags.partition("@")
    traits = {TYPES.get(word, word) for word in words.split()} | ({"about"} if subject else set())
    if not traits <= {*LAYOUT["sections"], *LAYOUT["types"], *LAYOUT["traits"]}:
        raise ValueError(f"Unknown tag in {tags}")
    return Mark("keep", start, traits=traits)


def read_marked(line):
    line = line.replace("\\n", "\n")
    text, marks, opened, position = "", [], [], 0
    for match in MARK.finditer(line):
        text += line[position : match.start()]
        position = match.end()
        if match[0] not in "⟧⟫":
            opened.append(open_mark(match[0], match[1], len(text)))
            marks.append(opened[-1])
        elif opened:
            opened.pop().end = len(text)
    if any(mark.end <= mark.start for mark in marks):
        raise ValueError(f"Unclosed mark in {line}")
    return text + line[position:], marks


def read_chats():
    chats = []
    for lines in groups_of("chats/*.txt"):
        turns, reply, subject = [], "", ""
        for line in lines:
            head, _, body = line.partition(":")
            speaker, *flags = head.split()
            if speaker not in ("U", "A") or not {*flags} <= {*LAYOUT["flags"]}:
                raise ValueError(f"Unknown speaker or flag in {line}")
            text, marks = read_marked(body.strip())
            if speaker == "A":
                reply = text
                continue
            pretending = bool(turns) and "pretend" in turns[-1].flags
            turns.append(Turn(text, marks, {*flags}, reply, subject, pretending, not turns))
            names = [text[mark.start : mark.end] for mark in marks if mark.kind == "name"]
            reply, subject = "", names[-1] if names else subject
        chats.append(turns)
    return chats


def read_single_turns():
    """The messages of lines/, whose labels settle only some outputs."""
    turns = [Turn(*read_marked(line), set(), known={"keep", "start"}) for line in lines_of("lines/spans.txt")]
    settled = {
        "plain": {"private", "secret", "tellsSecret", "pretend", "forget"},
        "secret": {"tellsSecret"},
        "private": {"private", "secret", "tellsSecret", "pretend"},
        "pretend": {"pretend", "keep", "start"},
        "forget": {"forget"},
    }
    for line in lines_of("lines/flags.txt"):
        kind, earlier, text = (part.strip() for part in line.split("|", 2))
        flags = {"tellsSecret" if kind == "secret" else kind}
        turns.append(Turn(text, [], flags, pretending=kind == "pretend" and bool(earlier), known=settled[kind]))
    for line in lines_of("lines/listed.txt"):
        kind, text = line.split(" | ", 1)
        turns.append(Turn(text, [], {kind}, known={"chatter"}))
    return turns


def read_impersonal():
    return [line.replace("\\n", "\n") for line in lines_of("lines/impersonal.txt")]


def read_frames():
    """Each a kind, and the words before and after a statement."""
    frames = [line.replace("\\n", "\n").split(" | ") for line in lines_of("lines/frames.txt")]
    return [(kind, *words.split("{}")) for kind, words in frames]


def read_pairs():
    """Groups of a stored statement, a later one, and how that bears on it."""
    groups = []
    for line in lines_of("pairs/*.txt"):
        old, *laters = line.split(" | ")
        groups.append([(old, later[1:].strip(), RELATIONS[later[0]]) for later in laters])
    for line in lines_of("lines/relation.txt"):
        old, *laters = line.split(" | ")
        relations = ("same", "changed", "both", "both")
        groups.append([(old, later, relation) for later, relation in zip(laters, relations, strict=False)])
    return groups


def read_stores():
    stores = []
    for lines in groups_of("stores/*.txt"):
        memories = dict(line.split(" ", 1) for line in lines if line[0] != "?")
        place = {number: index for index, number in enumerate(memories)}
        store = Store([*memories.values()])
        for line in (line for line in lines if line[0] == "?"):
            text, *lists = line[1:].rsplit("|", 2)
            store.requests.append((text.strip(), *([place[number] for number in part.split()] for part in lists)))
        stores.append(store)
    return stores


def deal_stores(size):
    """Random stores from half of lines/relevance.txt, in which a request needs only the memory of its own line."""
    rows = [line.split(" | ") for line in lines_of("lines/relevance.txt")]
    rows = random.sample(rows, len(rows) // 2)
    prompts = [text for text in read_impersonal() if not is_held_out(text, LAYOUT["heldOutStores"])]
    for first in range(0, len(rows), size):
        store = Store(impersonal=random.sample(prompts, size // 4))
        for index, (memory, *requests, near_miss) in enumerate(rows[first : first + size]):
            store.memories.append(memory)
            store.requests.append((random.choice(requests), [index], []))
            if random.random() < 0.5:
                store.requests.append((near_miss, [], []))
        yield store


def deal_changes(size):
    """Random stores in which a statement needs the one that it changes, so that the judge is shown that pair."""
    groups = [[pair for pair in group if pair[2] == "changed"] for group in read_pairs()]
    changes = [random.choice(group) for group in groups if group]
    changes = random.sample(changes, len(changes) // 3)
    for first in range(0, len(changes), size):
        dealt = changes[first : first + size]
        yield Store([old for old, _, _ in dealt], True, [(new, [at], []) for at, (_, new, _) in enumerate(dealt)])


def restyle(text):
    """The text in another letter case, or with another end mark, so that style tells no class. No offset moves."""
    dice = random.random()
    recased = text.lower() if dice < 0.2 else text[:1].upper() + text[1:] if dice < 0.45 else text
    text = recased if len(recased) == len(text) else text
    if random.random() > 0.3:
        return text
    if text[-1:].isalnum():
        return text + ("。" if "\u3040" <= text[-1] <= "\u9fff" else ".")
    return text.rstrip(".。?？") or text
