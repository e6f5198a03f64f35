"""Trains adapters from data/ into weights/."""

import argparse
import importlib
import json
import random
import time
from pathlib import Path

import data
import torch
from encoder import sequence, tokenise

WEIGHTS = Path(__file__).parent / "weights"
WARM_UP = 0.05
SAMPLES = [
    "My bike is a steel tourer from 1998.",
    "我每周三晚上去游泳",
    "Je ne mange jamais de champignons",
    "The harbour plan needs a new survey, and soon. " * 7,
]


def write_reference(name, model, out):
    """What the float model gives for a few inputs. A test holds the packed model to it."""
    inputs = [[text, SAMPLES[0]] if name == "judge" else [text] for text in SAMPLES]
    rows, firsts = model([sequence(*(tokenise(text).ids for text in texts)) for texts in inputs])
    outputs = [[round(value, 4) for value in row] for row in rows[firsts].tolist()]
    samples = [{"texts": texts, "output": output} for texts, output in zip(inputs, outputs, strict=True)]
    (out / f"{name}.reference.json").write_text(json.dumps(samples, ensure_ascii=False) + "\n")


def train(name, epochs, share, rate, starts, out):
    random.seed(epochs + share)
    torch.manual_seed(0)
    task = importlib.import_module(name).Task()
    if starts:
        task.model.load(*(start / f"{name}.safetensors" for start in starts))
    optimiser = torch.optim.AdamW(task.model.parameters(), betas=(0.9, 0.98), fused=True)
    began = time.time()
    for epoch in range(epochs):
        batches = task.batches()
        batches = random.sample(batches, int(len(batches) * share))
        total = 0
        for step, batch in enumerate(batches, 1):
            progress = (epoch + step / len(batches)) / epochs
            optimiser.param_groups[0]["lr"] = rate * task.rate * min(progress / WARM_UP, 1 - progress)
            loss = task.loss(batch)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(task.model.parameters(), 1)
            optimiser.step()
            optimiser.zero_grad()
            total += loss.item()
            if step % 50 == 0:
                print(f"{name} {progress:.0%} after {time.time() - began:.0f} s: loss {total / step:.3f}", flush=True)
        with torch.no_grad():
            print(f"{name}, held out: {task.report()}", flush=True)
    if epochs and name == "embedder":
        task.finish()
    task.model.save(out / f"{name}.safetensors")
    with torch.no_grad():
        write_reference(name, task.model, out)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", default=["judge", "embedder"])
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--rate", type=float, default=1, help="a factor on the learning rate")
    parser.add_argument("--share", type=float, default=1, help="the part of each epoch to run")
    parser.add_argument("--start", type=Path, nargs="*", help="folders of adapters, whose mean is gone on from")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--stress", nargs="*", default=[], help="data files to count more often, as new ones need")
    parser.add_argument("--times", type=int, default=3, help="how often those count")
    options = parser.parse_args()
    data.STRESSED |= dict.fromkeys(options.stress, options.times)
    for model in options.models:
        train(model, options.epochs, options.share, options.rate, options.start, options.out)
