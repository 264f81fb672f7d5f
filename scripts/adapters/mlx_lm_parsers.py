"""A callproof adapter for mlx-lm's tool and reasoning parsers.

mlx-lm's server finds the blocks, and its parsers read only what is inside them. So each job goes
through the server's own request handler, with a script in place of the model and no socket.
"""

import importlib
import io
import json
import sys
from collections.abc import Iterator
from importlib.metadata import version
from types import SimpleNamespace
from typing import Any

from mlx_lm.generate import make_text_state_machine
from mlx_lm.server import APIHandler, GenerationContext, Response
from mlx_lm.tokenizer_utils import TokenizerWrapper

Json = dict[str, Any]

THINK = ("<think>", "</think>")

# For each dialect: the parser that mlx-lm picks for its models, and the tokens of their vocabulary
# from which it infers the reasoning markers. It infers none for Mistral's [THINK].
DIALECTS: dict[str, tuple[str, tuple[str, ...]]] = {
    "functiongemma": ("function_gemma", ()),
    "gemma4": ("gemma4", ("<|channel>", "<channel|>")),
    "glm-4.5": ("glm47", THINK),
    "glm-4.7": ("glm47", THINK),
    "hermes": ("json_tools", THINK),
    "kimi-k2": ("kimi_k2", THINK),
    "kimi-k3": ("kimi_k3", ("<|open|>", "<|close|>", "<|sep|>", "<|end_of_msg|>")),
    "laguna": ("laguna", THINK),
    "lfm2": ("pythonic", THINK),
    "minimax-m2": ("minimax_m2", THINK),
    "mistral-args": ("mistral", ()),
    "mistral-json": ("mistral", ()),
    "qwen3-xml": ("qwen3_coder", THINK),
}


class Vocabulary:
    """As much of a Hugging Face tokenizer as mlx-lm reads to choose its markers."""

    eos_token_id = None
    chat_template = None

    def __init__(self, tokens: tuple[str, ...]) -> None:
        self.tokens = tokens

    def get_vocab(self) -> dict[str, int]:
        return {token: number for number, token in enumerate(self.tokens)}

    def encode(self, text: str, add_special_tokens: bool) -> list[int]:
        return list(text.encode())

    def apply_chat_template(self) -> None:
        """Only its signature is read."""


def tokenizer_for(dialect: str) -> TokenizerWrapper:
    parser_name, tokens = DIALECTS[dialect]
    parser = importlib.import_module(f"mlx_lm.tool_parsers.{parser_name}")
    return TokenizerWrapper(
        Vocabulary(tokens),
        detokenizer_class=lambda _tokenizer: None,
        tool_call_start=parser.tool_call_start,
        tool_call_end=parser.tool_call_end,
        tool_parser=parser.parse_tool_call,
    )


class ScriptedGenerator:
    """Stands in for the server's ResponseGenerator."""

    cli_args = SimpleNamespace(
        allowed_origins=[], num_draft_tokens=0, max_tokens=512, temp=0.0, top_p=1.0, top_k=0, min_p=0.0
    )

    def __init__(self, job: Json) -> None:
        self.job = job

    def generate(self, *_args: object, **_options: object) -> tuple[GenerationContext, Iterator[Response]]:
        tokenizer = tokenizer_for(self.job["dialect"])
        context = GenerationContext(
            has_tool_calling=tokenizer.has_tool_calling,
            has_thinking=tokenizer.has_thinking,
            tool_parser=tokenizer.tool_parser,
            text_sm=make_text_state_machine(tokenizer, []),
            initial_state="reasoning" if self.job["reasoning_open"] else "normal",
            prompt=[],
        )
        return context, self.responses()

    def responses(self) -> Iterator[Response]:
        pieces = list(self.job["deltas"]) if "deltas" in self.job else [self.job["text"]]
        # A limit falls on the last piece of text, while a stop is a token of its own.
        last = pieces.pop() if self.job["end"] == "length" and pieces else ""
        for piece in pieces:
            yield Response(piece, 0, 0.0, None, ())
        yield Response(last, 0, 0.0, self.job["end"], ())


class Handler(APIHandler):
    """Reads its request from memory, and writes its response there."""

    def setup(self) -> None:
        self.rfile = io.BytesIO(self.request)
        self.wfile = io.BytesIO()

    def finish(self) -> None:
        pass

    def log_message(self, *_args: object) -> None:
        pass


def response_body(job: Json) -> str:
    request = {
        "messages": [{"role": "user", "content": "Hello"}],
        "tools": job["tools"],
        "stream": "deltas" in job,
    }
    body = json.dumps(request).encode()
    head = f"POST /v1/chat/completions HTTP/1.0\r\nContent-Length: {len(body)}\r\n\r\n".encode()
    handler = Handler(ScriptedGenerator(job), head + body, ("adapter", 0), None, system_fingerprint="adapter")
    return handler.wfile.getvalue().decode().partition("\r\n\r\n")[2]


def parse(job: Json) -> Json:
    body = response_body(job)
    if "deltas" in job:
        events = [line.removeprefix("data: ") for line in body.split("\n") if line.startswith("data: {")]
        choices = [json.loads(event)["choices"][0] for event in events]
    else:
        choices = json.loads(body)["choices"]
    parts = [choice.get("delta") or choice["message"] for choice in choices]
    functions = [call["function"] for part in parts for call in part.get("tool_calls", [])]
    return {
        "content": "".join(part.get("content") or "" for part in parts),
        "reasoning": "".join(part.get("reasoning") or "" for part in parts),
        "tool_calls": [{"name": str(f.get("name", "")), "arguments": f["arguments"]} for f in functions],
        "finish_reason": choices[-1]["finish_reason"],
    }


def describe() -> Json:
    def features(dialect: str) -> list[str]:
        reasoning = ["reasoning", "reasoning_open"] if tokenizer_for(dialect).has_thinking else []
        return ["text", "deltas", "finish_reason", *reasoning]

    return {
        "name": "mlx-lm",
        "version": version("mlx-lm"),
        "dialects": {name: features(name) for name in DIALECTS},
    }


def answer(request: Json) -> Json:
    if request["op"] == "describe":
        return describe()
    try:
        return parse(request)
    except Exception as error:
        return {"error": f"{type(error).__name__}: {error}"}


if __name__ == "__main__":
    for line in sys.stdin:
        request = json.loads(line)
        print(json.dumps({"id": request["id"], **answer(request)}), flush=True)
