"""Plays a puppet behind SGLang's own scheduler."""

from collections import deque
from dataclasses import dataclass, field
from http import HTTPStatus

import numpy as np
import torch
from numpy.typing import NDArray

from .. import journal
from ..generation import CuedFailure, Generation, Sample
from ..puppet import Puppet

with journal.relying_on_internals():
    from sglang.srt.layers.logits_processor import LogitsProcessorOutput
    from sglang.srt.managers import tp_worker
    from sglang.srt.managers.schedule_batch import FINISH_ABORT, Req, ScheduleBatch
    from sglang.srt.managers.utils import GenerationBatchResult


class LlamaForCausalLM(torch.nn.Module):
    """What SGLang loads in place of its own llama. It is never run."""

    def __init__(self, **_kwargs: object) -> None:
        super().__init__()

    def load_weights(self, _weights: object) -> None:
        pass


# SGLang looks for this name in each module of a package of models.
EntryClass = LlamaForCausalLM


@dataclass
class Answer:
    request: Req
    generation: Generation
    #: Written, and not yet handed to the scheduler.
    waiting: deque[Sample] = field(default_factory=deque)


class PuppetWorker(tp_worker.TpModelWorker):
    def _init_model_runner(self) -> None:
        super()._init_model_runner()
        self._puppet = Puppet(self.model_config.model_path)
        self._answers: dict[str, Answer] = {}

    def init_attention_backends(self) -> None:
        self.model_runner.attn_backend = None

    def init_cuda_graphs(self, *_args: object, **_kwargs: object) -> None:
        pass

    @journal.relying_on_internals()
    def forward_batch_generation(self, batch: ScheduleBatch, **_kwargs: object) -> GenerationBatchResult:
        # SGLang tells us of no answer that ends with its first token.
        self._release_finished()
        samples = [self._next_sample(request) for request in batch.reqs]
        output = LogitsProcessorOutput(next_token_logits=None)
        if batch.return_logprob:
            tops = [one.top(count) for one, count in zip(samples, batch.top_logprobs_nums, strict=True)]
            output.next_token_logprobs = torch.tensor([float(one.logprobs[one.token]) for one in samples])
            output.next_token_top_logprobs_idx = [torch.tensor(top) for top in tops]
            output.next_token_top_logprobs_val = [
                torch.tensor(one.logprobs[top]) for one, top in zip(samples, tops, strict=True)
            ]
        tokens = torch.tensor([one.token for one in samples])
        return GenerationBatchResult(logits_output=output, next_token_ids=tokens, can_run_cuda_graph=False)

    def prepare_for_kv_cache_release(self, _request: Req) -> None:
        self._release_finished()

    def _release_finished(self) -> None:
        for name in [name for name, answer in self._answers.items() if answer.request.finished()]:
            self._answers.pop(name).generation.release()

    def _next_sample(self, request: Req) -> Sample:
        if request.rid not in self._answers:
            prompt, limit = list(request.origin_input_ids), request.sampling_params.max_new_tokens
            self._answers[request.rid] = Answer(request, Generation(self._puppet, prompt, limit))
        answer = self._answers[request.rid]
        if not answer.waiting:
            try:
                answer.waiting.extend(answer.generation.step(self._bitmask(request)))
            except CuedFailure as failure:
                return self._fail(request, failure)
            # The scheduler takes one token a step, but sends this many on together.
            request.sampling_params.stream_interval = len(answer.waiting)
        return answer.waiting.popleft()

    def _bitmask(self, request: Req) -> NDArray[np.int32] | None:
        grammar = request.grammar
        if grammar is None or grammar.finished or grammar.is_terminated():
            return None
        mask = grammar.allocate_vocab_mask(self.model_config.vocab_size, 1, "cpu")
        if mask is None:
            return None
        grammar.fill_vocab_mask(mask, 0)
        row: NDArray[np.int32] = mask[0].numpy()
        return row

    def _fail(self, request: Req, failure: CuedFailure) -> Sample:
        request.to_finish = FINISH_ABORT(
            str(failure), HTTPStatus.INTERNAL_SERVER_ERROR, "InternalServerError"
        )
        # Each step must yield a token. This one lies beyond the end of the answer, so nobody sees it.
        request.finished_len = len(request.output_ids)
        return Sample(self._puppet.end_tokens[0], np.zeros(self.model_config.vocab_size, np.float32))
