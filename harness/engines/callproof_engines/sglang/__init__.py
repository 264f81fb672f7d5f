"""SGLang's entry points. They run early and in each of its processes, so the worker is imported late."""

import asyncio
import multiprocessing
import os
import pkgutil
import sys
import time
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from .. import journal

if TYPE_CHECKING:
    from sglang.srt.managers.io_struct import BatchStrOutput
    from sglang.srt.managers.tokenizer_manager import TokenizerManager

# The stream of a client that has hung up takes no more steps.
PATIENCE_SECONDS = 1.0


def platform() -> str:
    journal.announce("sglang", tried="0.5.23")
    return "callproof_engines.sglang.device.PuppetPlatform"


@journal.relying_on_internals()
def install_hooks() -> None:
    # Its llama comes from our worker module, and it does not import its own hundreds of models.
    os.environ["SGLANG_EXTERNAL_MODEL_PACKAGE"] = __name__
    from sglang.srt.plugins.hook_registry import HookRegistry, HookType

    hooks: dict[str, Callable[..., object]] = {
        "sglang.srt.entrypoints.engine._set_envs_and_config": allow_forking,
        "sglang.srt.managers.scheduler.Scheduler.init_tp_model_worker": start_worker,
        "sglang.srt.managers.tokenizer_manager.TokenizerManager._handle_batch_output": keep_pace,
    }
    for target, hook in hooks.items():
        # SGLang only logs a hook that finds no target, and carries on without it.
        pkgutil.resolve_name(target)
        HookRegistry.register(target, hook, HookType.AROUND)


def allow_forking(configure: Callable[..., None], *args: object, **kwargs: object) -> None:
    """Only a GPU needs fresh processes, and each of those would repeat the imports that make a start slow."""
    configure(*args, **kwargs)
    if sys.platform == "linux":
        multiprocessing.set_start_method("fork", force=True)


@journal.relying_on_internals()
def start_worker(start: Callable[[object], None], scheduler: object) -> None:
    from sglang.srt.managers import tp_worker

    from .worker import PuppetWorker

    tp_worker.TpModelWorker = PuppetWorker
    start(scheduler)


async def keep_pace(
    receive: Callable[..., Awaitable[None]], manager: "TokenizerManager", output: "BatchStrOutput"
) -> None:
    """Holds each step back until the one before has been taken, as a real model's slowness does.

    SGLang joins steps that queue up, so the machine's load would decide where its parsers' input is split.
    """
    deadline = time.monotonic() + PATIENCE_SECONDS
    with journal.relying_on_internals():
        for state in filter(None, map(manager.rid_to_state.get, output.rids)):
            while state.obj.stream and len(state.out_list) == 1 and time.monotonic() < deadline:
                await asyncio.sleep(0.001)
    await receive(manager, output)
