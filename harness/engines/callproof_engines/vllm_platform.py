"""A device for vLLM that needs no kernels."""

import asyncio
from typing import TYPE_CHECKING

import torch

from . import journal

if TYPE_CHECKING:
    from vllm.config import VllmConfig

with journal.relying_on_internals():
    from vllm.platforms.interface import Platform, PlatformEnum

TURNS_TO_SEND_A_STEP = 8


class PuppetPlatform(Platform):
    _enum = PlatformEnum.OOT
    device_name = "callproof"
    device_type = "cpu"

    @classmethod
    def import_kernels(cls) -> None:
        pass

    @classmethod
    def is_pin_memory_available(cls) -> bool:
        return False

    @classmethod
    def get_device_name(cls, device_id: int = 0) -> str:
        return cls.device_name

    @classmethod
    @journal.relying_on_internals()
    def check_and_update_config(cls, vllm_config: "VllmConfig") -> None:
        vllm_config.parallel_config.worker_cls = "callproof_engines.vllm_worker.PuppetWorker"
        scheduler = vllm_config.scheduler_config
        scheduler.scheduler_cls = "callproof_engines.vllm_worker.FailingScheduler"
        # An asynchronous scheduler counts on one token a step.
        scheduler.async_scheduling = False
        scheduler.max_num_batched_tokens = vllm_config.model_config.max_model_len


def hand_over_steps_singly() -> None:
    """The API server merges steps that arrive faster than it can send them, as a puppet's do.

    That would leave the cuts in a stream to chance. So each step waits, as for a slower device, until the
    server's other tasks have had their turn.
    """
    from vllm.v1.engine.core_client import AsyncMPClient

    receive = AsyncMPClient.get_output_async

    async def receive_in_turn(client: AsyncMPClient) -> object:
        outputs = await receive(client)
        for _ in range(TURNS_TO_SEND_A_STEP):
            await asyncio.sleep(0)
        return outputs

    AsyncMPClient.get_output_async = receive_in_turn


class PuppetModel(torch.nn.Module):
    """Never run. vLLM knows a text model by these methods, and is spared the import of its own."""

    def __init__(self, vllm_config: "VllmConfig", prefix: str = "") -> None:
        raise NotImplementedError

    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor:
        raise NotImplementedError

    def forward(self, input_ids: torch.Tensor, positions: torch.Tensor) -> torch.Tensor:
        raise NotImplementedError

    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor:
        raise NotImplementedError
