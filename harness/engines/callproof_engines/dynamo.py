"""A Dynamo worker that plays a puppet: tokens in, tokens out.

Dynamo's front end holds the template, the detokenizer and the parsers. The options are named as those of its
own workers are.
"""

import asyncio
from argparse import ArgumentParser
from collections.abc import AsyncIterator
from typing import Any

from . import journal
from .generation import CuedFailure, Generation
from .puppet import Puppet

journal.announce("ai-dynamo", tried="1.6.1")
with journal.relying_on_internals():
    from dynamo.llm import ModelInput, ModelRuntimeConfig, ModelType, WorkerType, register_model
    from dynamo.runtime import Context, DistributedRuntime


class Worker:
    def __init__(self, puppet: Puppet) -> None:
        self._puppet = puppet

    async def generate(self, request: dict[str, Any], context: Context) -> AsyncIterator[dict[str, Any]]:
        with journal.relying_on_internals():
            for index in range(request["sampling_options"].get("n") or 1):
                async for output in self._choice(request, context):
                    yield {"index": index, **output}

    async def _choice(self, request: dict[str, Any], context: Context) -> AsyncIterator[dict[str, Any]]:
        limit = request["stop_conditions"]["max_tokens"]
        generation = Generation(self._puppet, request["token_ids"], limit)
        if request["sampling_options"].get("guided_decoding"):
            generation.ignore_grammar()
        try:
            ending = None
            while not ending and not context.is_stopped():
                tokens = [sample.token for sample in await asyncio.to_thread(generation.step)]
                if tokens[-1] in self._puppet.end_tokens:
                    ending = "stop"
                elif len(generation.written) == limit:
                    ending = "length"
                yield {"token_ids": tokens, "finish_reason": ending}
        except CuedFailure as failure:
            yield {"token_ids": [], "finish_reason": f"error: {failure}"}
        finally:
            generation.release()


async def serve() -> None:
    parser = ArgumentParser()
    for option in ("--model", "--served-model-name", "--dyn-tool-call-parser", "--dyn-reasoning-parser"):
        parser.add_argument(option)
    options = parser.parse_args()
    runtime = DistributedRuntime(asyncio.get_running_loop(), "file", "tcp")
    endpoint = runtime.endpoint("dynamo.backend.generate")
    config = ModelRuntimeConfig()
    config.tool_call_parser = options.dyn_tool_call_parser
    config.reasoning_parser = options.dyn_reasoning_parser
    await register_model(
        ModelInput.Tokens,
        ModelType.Chat | ModelType.Completions,
        endpoint,
        options.model,
        options.served_model_name,
        worker_type=WorkerType.Aggregated,
        runtime_config=config,
    )
    await endpoint.serve_endpoint(Worker(Puppet(options.model)).generate)


if __name__ == "__main__":
    with journal.relying_on_internals():
        asyncio.run(serve())
