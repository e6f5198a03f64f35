"""Batches and the loss for the embedder, which puts a request near the memories that help it."""

import torch
import torch.nn.functional as F
from data import LAYOUT, deal_changes, deal_stores, is_held_out, read_stores, restyle
from encoder import WIDTH, Encoder, sequence, tokenise

SHARPNESS = 16
# The cosine that a memory which helps should exceed, and any other stay under.
THRESHOLD = 0.35
ADAPTER_SHARE = 0.9
DEALT_SIZE = 24
# An impersonal prompt must stay clear of so many memories from earlier batches, as it must in a large store.
BANK_SIZE = 400
# These stores are left for fitting the scorer, which must see cosines as they are on new text.
HELD_OUT_ONE_IN = LAYOUT["heldOutStores"]


class Task:
    rate = 1.2e-3

    def __init__(self):
        self.model = Encoder(LAYOUT["depths"]["embedder"], WIDTH)
        self.stores = read_stores()
        self.bank = torch.zeros(0, WIDTH)
        # The head starts by taking off what all vectors have in common, and only that shift is trained.
        head = self.model.head
        head.weight.requires_grad_(False).copy_(torch.eye(WIDTH))
        with torch.no_grad():
            head.bias.zero_()
            head.bias -= self.centre()

    @torch.no_grad()
    def finish(self):
        """Keeps only a share of the adapter, which gives back some of the base's sense of plain resemblance."""
        centre = self.centre()
        for name, weight in self.model.named_parameters():
            if name.endswith(".up"):
                weight *= ADAPTER_SHARE
        self.model.head.bias += centre - self.centre()

    def centre(self):
        return torch.cat([self.states(store) for store in self.stores[::24]]).mean(0)

    def batches(self, held_out=False):
        stores = [store for store in self.stores if is_held_out(store.memories[0], HELD_OUT_ONE_IN) == held_out]
        return stores if held_out else [*stores, *deal_stores(DEALT_SIZE), *deal_changes(DEALT_SIZE)]

    def states(self, store):
        memories = [LAYOUT["memoryPrefix"] + restyle(text) for text in store.memories]
        prefix = LAYOUT["memoryPrefix"] if store.of_statements else ""
        texts = memories + [prefix + restyle(text) for text, _, _ in store.requests]
        texts += map(restyle, store.impersonal)
        rows, firsts = self.model([sequence(tokenise(text).ids) for text in texts])
        return rows[firsts]

    def vectors(self, store):
        """Of its memories, its requests and its impersonal prompts."""
        sizes = [len(store.memories), len(store.requests), len(store.impersonal)]
        return F.normalize(self.states(store)).split(sizes)

    def margins(self, store, vectors=None):
        """For each request and memory: how far it lies above the threshold, whether it is needed, and allowed."""
        memories, requests, _ = vectors or self.vectors(store)
        needed, allowed = torch.zeros(2, len(requests), len(memories), dtype=torch.bool)
        for row, (_, needs, may) in enumerate(store.requests):
            needed[row, needs] = True
            allowed[row, needs + may] = True
        return SHARPNESS * (requests @ memories.T - THRESHOLD), needed, allowed

    def loss(self, store):
        """A needed memory should beat the threshold and all useless ones, and the threshold all useless ones."""
        memories, _, impersonal = vectors = self.vectors(store)
        margins, needed, allowed = self.margins(store, vectors)
        bank = torch.cat([memories, self.bank])[:BANK_SIZE]
        self.bank = bank.detach()
        stray = F.softplus((SHARPNESS * (impersonal @ bank.T - THRESHOLD)).logsumexp(1)).sum()
        useless = margins.masked_fill(allowed, -1e4).logsumexp(1, keepdim=True)
        noise = F.softplus(useless)
        missed = F.softplus(noise - margins)[needed].sum()
        misranked = F.softplus(useless - margins)[allowed & ~needed].sum()
        return (missed + 0.3 * misranked + 0.5 * (noise.sum() + stray)) / len(margins)

    def report(self):
        counts = torch.zeros(6)
        for margins, needed, allowed in map(self.margins, self.batches(held_out=True)):
            first = needed.gather(1, margins.argmax(1, keepdim=True))
            sent = margins > 0
            cells = (first, needed.any(1), sent & needed, needed, sent & allowed, sent)
            counts += torch.stack([each.sum() for each in cells])
        return "first {:.2f}, sent {:.2f}, apt {:.2f}".format(*(counts[::2] / counts[1::2]))
