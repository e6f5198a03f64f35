"""The public base model, frozen, with a low-rank adapter on each linear layer."""

import json
from pathlib import Path

import torch
import torch.nn.functional as F
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import nn

BASE = json.loads((Path(__file__).parent / "base.json").read_text())
WIDTH = 384
HEADS = 12
RANK = 16
# Where the processor has bfloat16, a matrix product in it is about five times as fast. Sums stay in float32.
PRODUCTS = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


def base_file(name):
    return hf_hub_download(BASE["repository"], name, revision=BASE["revision"])


tokenizer = Tokenizer.from_file(base_file("tokenizer.json"))
tokenizer.no_padding()
START, END = tokenizer.token_to_id("<|startoftext|>"), tokenizer.token_to_id("<|return|>")


def tokenise(text):
    return tokenizer.encode(text, add_special_tokens=False)


def sequence(*parts):
    """Lists of ids as one input, each closed by the end mark."""
    return [START, *(token for part in parts for token in (*part, END))]


class Adapted(nn.Module):
    """A linear layer whose weight is the base's plus `up @ down`."""

    def __init__(self, weight):
        super().__init__()
        self.weight = weight.to(PRODUCTS)
        self.down = nn.Parameter(torch.randn(RANK, weight.shape[1]) / weight.shape[1] ** 0.5)
        self.up = nn.Parameter(torch.zeros(weight.shape[0], RANK))

    def forward(self, rows):
        rows, down, up = (each.to(self.weight.dtype) for each in (rows, self.down, self.up))
        return rows @ self.weight.T + rows @ down.T @ up.T


def rotate(heads, theta):
    length, size = heads.shape[-2:]
    angles = torch.arange(length)[:, None] * theta ** (-torch.arange(0, size, 2) / size)
    first, second = heads.chunk(2, -1)
    cos, sin = angles.cos(), angles.sin()
    return torch.cat([first * cos - second * sin, second * cos + first * sin], -1)


def normalise(rows, scale):
    return rows if scale is None else F.layer_norm(rows, (WIDTH,), scale.float())


class Layer(nn.Module):
    def __init__(self, base, index):
        super().__init__()
        prefix = f"layers.{index}."
        self.is_global = index % BASE["globalEvery"] == 0
        self.scales = base.get(prefix + "attn_norm.weight"), base[prefix + "mlp_norm.weight"]
        self.attn = nn.ModuleDict({name: Adapted(base[f"{prefix}attn.{name}.weight"]) for name in ("Wqkv", "Wo")})
        self.mlp = nn.ModuleDict({name: Adapted(base[f"{prefix}mlp.{name}.weight"]) for name in ("Wi", "Wo")})

    def forward(self, rows, filled):
        """`rows` are the tokens end to end. Only attention sees them padded, in the cells that `filled` marks."""
        count, length = filled.shape
        grid = rows.new_zeros(count, length, 3 * WIDTH)
        grid[filled] = self.attn.Wqkv(normalise(rows, self.scales[0])).float()
        query, key, value = grid.view(count, length, 3, HEADS, -1).permute(2, 0, 3, 1, 4)
        places = torch.arange(length)
        reach = length if self.is_global else BASE["localReach"]
        is_near = (places[:, None] - places).abs() <= reach
        visible = (filled[:, None, None, :] & is_near) | torch.eye(length, dtype=torch.bool)
        theta = BASE["globalTheta" if self.is_global else "localTheta"]
        mixed = F.scaled_dot_product_attention(rotate(query, theta), rotate(key, theta), value, visible)
        rows = rows + self.attn.Wo(mixed.transpose(1, 2)[filled].flatten(1))
        gate, signal = self.mlp.Wi(normalise(rows, self.scales[1])).chunk(2, -1)
        return rows + self.mlp.Wo(F.silu(gate) * signal)


class Encoder(nn.Module):
    """The base's first `depth` layers, and a linear head of `outputs` numbers a token if that is given."""

    def __init__(self, depth, outputs=None):
        super().__init__()
        self.base = load_file(base_file("model.safetensors"))
        self.layers = nn.ModuleList(Layer(self.base, index) for index in range(depth))
        self.head = nn.Linear(WIDTH, outputs) if outputs else nn.Identity()

    def forward(self, sequences):
        """A row for each token, and the row of each sequence's first."""
        lengths = torch.tensor([len(ids) for ids in sequences])
        filled = torch.arange(lengths.max()) < lengths[:, None]
        rows = self.base["embeddings.tok_embeddings.weight"][[token for ids in sequences for token in ids]]
        rows = normalise(rows.float(), self.base["embeddings.norm.weight"])
        for layer in self.layers:
            rows = layer(rows, filled)
        return self.head(normalise(rows, self.base["final_norm.weight"])), lengths.cumsum(0) - lengths

    def save(self, path):
        save_file({name: value.bfloat16() for name, value in self.state_dict().items()}, path)

    def load(self, *paths):
        """The mean of several adapters makes sense only if they grew from one."""
        states = [load_file(path) for path in paths]
        self.load_state_dict({name: sum(each[name].float() for each in states) / len(states) for name in states[0]})
