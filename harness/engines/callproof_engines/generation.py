"""One answer of a puppet, as an engine's worker asks for it: step by step."""

import re
import time
import uuid
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from . import journal
from .puppet import Floats, Puppet

CUE = re.compile(r"<<cue:(stride|fail|slow)=(\d+)>>")
SLOW_STEP_SECONDS = 0.1


@dataclass(frozen=True)
class Sample:
    token: int
    #: Of every token, before any grammar: a forced token shows by its low value.
    logprobs: Floats

    def top(self, count: int) -> list[int]:
        return [int(token) for token in np.argsort(-self.logprobs, kind="stable")[:count]]


class CuedFailure(Exception):
    """The prompt asked the model to fail here. The engine should fail this request, and no other."""


class Generation:
    """Follows the cues in its prompt, and writes all that happens into the journal.

    <<cue:stride=N>>  writes N tokens a step, as speculative decoding does
    <<cue:fail=N>>    fails after N tokens
    <<cue:slow=N>>    crawls after N tokens, so that a client has time to hang up
    """

    def __init__(self, puppet: Puppet, prompt: list[int], max_tokens: int | None = None) -> None:
        text = b"".join(puppet.token_bytes[token] for token in prompt).decode(errors="replace")
        self.written: list[int] = []
        self._id = uuid.uuid4().hex
        self._puppet = puppet
        self._max_tokens = max_tokens
        self._cues = {name: int(count) for name, count in CUE.findall(text)}
        self._caches = puppet.empty_caches()
        self._unread = puppet.with_whole_keys(prompt)
        journal.record("prompt", id=self._id, text=text, tokens=len(prompt))

    def step(self, bitmask: NDArray[np.int32] | None = None) -> list[Sample]:
        """The next tokens. `bitmask` is a grammar's, with a bit for each token that it allows next."""
        if len(self.written) == self._cues.get("fail"):
            journal.record("failed", id=self._id)
            raise CuedFailure("The model failed, as its prompt asked it to.")
        if len(self.written) >= self._cues.get("slow", np.inf):
            time.sleep(SLOW_STEP_SECONDS)
        # A mask holds for one token only.
        stride = self._cues.get("stride", 1) if bitmask is None else 1
        samples = [self._sample(bitmask)]
        while len(samples) < stride and not self._must_pause():
            samples.append(self._sample(None))
        journal.record(
            "step",
            id=self._id,
            tokens=[self._puppet.token_bytes[sample.token].hex() for sample in samples],
            forced=samples[0].token != int(samples[0].logprobs.argmax()),
        )
        return samples

    def ignore_grammar(self) -> None:
        """The engine has asked for a grammar that the plug-in cannot apply, so the answer proves nothing."""
        journal.record("grammar-ignored", id=self._id)

    def release(self) -> None:
        """The engine wants no more of this answer, whether it has ended or was aborted."""
        journal.record("released", id=self._id)

    def _must_pause(self) -> bool:
        is_at_limit = len(self.written) in (self._max_tokens, self._cues.get("fail"))
        return is_at_limit or self.written[-1] in self._puppet.end_tokens

    # A puppet's logits lie so far apart that no sampling setting changes the choice.
    def _sample(self, bitmask: NDArray[np.int32] | None) -> Sample:
        logits = self._puppet.read(self._unread, self._caches)
        choices = logits
        if bitmask is not None:
            allowed = np.unpackbits(bitmask.view(np.uint8), count=len(logits), bitorder="little")
            choices = np.where(allowed, logits, -np.inf)
        token = int(choices.argmax())
        self.written.append(token)
        self._unread = [token]
        shifted = logits - logits.max()
        return Sample(token, shifted - np.log(np.exp(shifted).sum()))
