"""Plays the puppet in vLLM's engine core. The puppet keeps its own cache, so vLLM needs none."""

from dataclasses import dataclass, field
from itertools import accumulate

import numpy as np

from . import journal
from .generation import CuedFailure, Generation, Sample
from .puppet import Puppet

with journal.relying_on_internals():
    from vllm.v1.core.sched.output import GrammarOutput, SchedulerOutput
    from vllm.v1.core.sched.scheduler import Scheduler
    from vllm.v1.engine import EngineCoreOutput, EngineCoreOutputs
    from vllm.v1.kv_cache_interface import KVCacheLayout
    from vllm.v1.outputs import LogprobsLists, ModelRunnerOutput
    from vllm.v1.request import RequestStatus
    from vllm.v1.worker.worker_base import CompilationTimes, WorkerBase


@dataclass
class PuppetOutput(ModelRunnerOutput):
    failed: list[str] = field(default_factory=list)


class PuppetWorker(WorkerBase):
    def init_device(self) -> None:
        self._generations: dict[str, Generation] = {}
        self._wanted_logprobs: dict[str, int] = {}
        self._scheduled: list[str] = []

    @journal.relying_on_internals()
    def load_model(self, *, load_dummy_weights: bool = False) -> None:
        self._puppet = Puppet(self.model_config.model)

    @journal.relying_on_internals()
    def execute_model(self, scheduler_output: SchedulerOutput) -> ModelRunnerOutput | None:
        for name in scheduler_output.finished_req_ids & self._generations.keys():
            self._generations.pop(name).release()
            self._wanted_logprobs.pop(name, None)
        for request in scheduler_output.scheduled_new_reqs:
            settings = request.sampling_params
            self._generations[request.req_id] = Generation(
                self._puppet, request.prompt_token_ids, settings.max_tokens
            )
            if settings.logprobs is not None:
                self._wanted_logprobs[request.req_id] = settings.logprobs
        self._scheduled = list(scheduler_output.num_scheduled_tokens)
        # None makes vLLM work out the grammars' masks and then call sample_tokens.
        return None if self._scheduled else PuppetOutput(req_ids=[])

    @journal.relying_on_internals()
    def sample_tokens(self, grammar_output: GrammarOutput | None) -> ModelRunnerOutput:
        masks = {}
        if grammar_output:
            masks = dict(
                zip(
                    grammar_output.structured_output_request_ids, grammar_output.grammar_bitmask, strict=False
                )
            )
        steps: list[list[Sample]] = []
        failed = []
        for name in self._scheduled:
            try:
                steps.append(self._generations[name].step(masks.get(name)))
            except CuedFailure:
                steps.append([])
                failed.append(name)
        return PuppetOutput(
            req_ids=self._scheduled,
            sampled_token_ids=[[sample.token for sample in step] for step in steps],
            logprobs=logprobs_of(steps, max(self._wanted_logprobs.values()))
            if self._wanted_logprobs
            else None,
            failed=failed,
        )

    def get_supported_tasks(self) -> tuple[str, ...]:
        return ("generate",)

    def get_kv_cache_layer_configs(self) -> dict[str, object]:
        return {}

    @journal.relying_on_internals()
    def get_supported_kv_cache_layouts(self) -> list[str]:
        return [layout.name for layout in KVCacheLayout]

    @journal.relying_on_internals()
    def compile_or_warm_up_model(self) -> CompilationTimes:
        return CompilationTimes(language_model=0, encoder=0)

    def initialize_from_config(self, kv_cache_config: object) -> None:
        pass

    def reset_encoder_cache(self) -> None:
        pass


def logprobs_of(steps: list[list[Sample]], count: int) -> LogprobsLists:
    """A row for each token: the one written, and then the likeliest."""
    samples = [sample for step in steps for sample in step]
    tokens = [[sample.token, *sample.top(count)] for sample in samples]
    return LogprobsLists(
        np.array(tokens),
        np.array([sample.logprobs[row] for sample, row in zip(samples, tokens, strict=True)]),
        np.array([(sample.logprobs >= sample.logprobs[sample.token]).sum() for sample in samples]),
        [0, *accumulate(map(len, steps))],
    )


class FailingScheduler(Scheduler):
    """Ends one request as vLLM does when it cannot load its cache. An exception would end the engine."""

    @journal.relying_on_internals()
    def update_from_output(
        self, scheduler_output: SchedulerOutput, model_runner_output: PuppetOutput
    ) -> dict[int, EngineCoreOutputs]:
        outputs: dict[int, EngineCoreOutputs] = super().update_from_output(
            scheduler_output, model_runner_output
        )
        for request in self.finish_requests(model_runner_output.failed, RequestStatus.FINISHED_ERROR):
            ending = EngineCoreOutput(request.request_id, [], finish_reason=request.get_finished_reason())
            outputs.setdefault(request.client_index, EngineCoreOutputs()).outputs.append(ending)
        return outputs
