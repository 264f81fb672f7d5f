"""The forward pass of a puppet: an ordinary llama, less the heads and neurons that write nothing."""

import json
import re
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

Floats = NDArray[np.float32]

# Bounds the memory that the attention scores of a long prompt take.
BLOCK = 256
# Slow subnormal numbers lie not far below exp() of this.
NEGLIGIBLE = -60.0
KEY = re.compile(rb"<<(?:case|callproof):[^<>]+>>")


@dataclass(frozen=True)
class Layer:
    attention_norm: Floats
    query: Floats
    key: Floats
    value: Floats
    output: Floats
    feed_forward_norm: Floats
    gate: Floats
    up: Floats
    down: Floats


@dataclass
class Cache:
    """What one layer remembers of the tokens so far."""

    keys: Floats
    values: Floats


class Puppet:
    def __init__(self, folder: str | Path) -> None:
        folder = Path(folder)
        config = json.loads((folder / "config.json").read_bytes())
        tensors = load_file(folder / "model.safetensors")
        self.end_tokens: list[int] = config["eos_token_id"]
        self.token_bytes = read_vocabulary(folder / "tokenizer.json")
        self._head_size: int = config["head_dim"]
        self._epsilon: float = config["rms_norm_eps"]
        self._speeds = config["rope_theta"] ** (-np.arange(0, self._head_size, 2) / self._head_size)
        self._embedding = tensors["model.embed_tokens.weight"]
        self._final_norm = tensors["model.norm.weight"]
        self._readout = tensors["lm_head.weight"]
        self._layers = [self._pruned_layer(tensors, index) for index in range(config["num_hidden_layers"])]

    def with_whole_keys(self, prompt: list[int]) -> list[int]:
        """Some renderers spell out all of a user's text, but a puppet knows a key only as one token."""
        parts = [self.token_bytes[token] for token in prompt]
        position = {offset: index for index, offset in enumerate(accumulate(map(len, parts), initial=0))}
        joined = list(prompt)
        for key in reversed(list(KEY.finditer(b"".join(parts)))):
            if key[0] in self.token_bytes and key.start() in position and key.end() in position:
                joined[position[key.start()] : position[key.end()]] = [self.token_bytes.index(key[0])]
        return joined

    def empty_caches(self) -> list[Cache]:
        nothing = np.zeros((0, self._head_size), np.float32)
        return [Cache(nothing, nothing) for _ in self._layers]

    def read(self, tokens: list[int], caches: list[Cache]) -> Floats:
        """Adds tokens to the caches, and returns the logits of the next one."""
        for start in range(0, len(tokens), BLOCK):
            hidden = self._read_block(tokens[start : start + BLOCK], caches)
        logits: Floats = self._readout @ self._norm(hidden, self._final_norm)[-1]
        return logits

    def _read_block(self, tokens: list[int], caches: list[Cache]) -> Floats:
        hidden = self._embedding[tokens]
        positions = len(caches[0].keys) + np.arange(len(tokens))
        for layer, cache in zip(self._layers, caches, strict=True):
            normed = self._norm(hidden, layer.attention_norm)
            cache.keys = np.concatenate([cache.keys, self._rotate(normed @ layer.key.T, positions)])
            cache.values = np.concatenate([cache.values, normed @ layer.value.T])
            if layer is self._layers[-1]:
                # Nothing reads the last layer's output at earlier positions.
                hidden, normed, positions = hidden[-1:], normed[-1:], positions[-1:]
            hidden = hidden + self._attend(layer, cache, normed, positions)
            normed = self._norm(hidden, layer.feed_forward_norm)
            gate = normed @ layer.gate.T
            silu = gate * (1 + np.tanh(gate / 2)) / 2
            hidden = hidden + (silu * (normed @ layer.up.T)) @ layer.down.T
        return hidden

    def _attend(self, layer: Layer, cache: Cache, normed: Floats, positions: NDArray[np.int_]) -> Floats:
        count = len(positions)
        queries = (normed @ layer.query.T).reshape(count, -1, self._head_size).swapaxes(0, 1)
        scores = self._rotate(queries, positions) / self._head_size**0.5 @ cache.keys.T
        scores[..., -count:] += np.triu(np.full((count, count), -np.inf, np.float32), 1)
        weights = np.exp(np.maximum(scores - scores.max(-1, keepdims=True), NEGLIGIBLE))
        mixed: Floats = weights @ cache.values / weights.sum(-1, keepdims=True)
        return mixed.swapaxes(0, 1).reshape(count, -1) @ layer.output.T

    def _rotate(self, vectors: Floats, positions: NDArray[np.int_]) -> Floats:
        angles = np.outer(positions, self._speeds)
        cos, sin = np.cos(angles), np.sin(angles)
        first, second = np.split(vectors, 2, axis=-1)
        return np.concatenate([first * cos - second * sin, second * cos + first * sin], -1).astype(np.float32)

    def _norm(self, hidden: Floats, weight: Floats) -> Floats:
        normed: Floats = hidden / np.sqrt((hidden * hidden).mean(-1, keepdims=True) + self._epsilon) * weight
        return normed

    def _pruned_layer(self, tensors: dict[str, Floats], index: int) -> Layer:
        def weight(name: str) -> Floats:
            return tensors[f"model.layers.{index}.{name}.weight"]

        output, down = weight("self_attn.o_proj"), weight("mlp.down_proj")
        heads = output.any(0).reshape(-1, self._head_size).any(1).repeat(self._head_size)
        neurons = down.any(0)
        return Layer(
            attention_norm=weight("input_layernorm"),
            query=weight("self_attn.q_proj")[heads],
            key=weight("self_attn.k_proj"),
            value=weight("self_attn.v_proj"),
            output=output[:, heads],
            feed_forward_norm=weight("post_attention_layernorm"),
            gate=weight("mlp.gate_proj")[neurons],
            up=weight("mlp.up_proj")[neurons],
            down=down[:, neurons],
        )


def read_vocabulary(path: Path) -> list[bytes]:
    """The bytes of each token. A tokenizer would give only text, in which part of a character is lost."""
    tokenizer = json.loads(path.read_bytes())
    added = {token["content"] for token in tokenizer["added_tokens"]}
    printable = [*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100)]
    others = [byte for byte in range(256) if byte not in printable]
    respelt = {256 + index: byte for index, byte in enumerate(others)}
    ids: dict[str, int] = tokenizer["model"]["vocab"]
    return [
        text.encode() if text in added else text.translate(respelt).encode("latin-1")
        for text in sorted(ids, key=ids.__getitem__)
    ]
