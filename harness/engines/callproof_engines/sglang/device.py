"""A device for SGLang that needs no kernels."""

from typing import TYPE_CHECKING

from .. import journal

with journal.relying_on_internals():
    from sglang.srt.platforms.cpu import CpuSRTPlatform
    from sglang.srt.platforms.device_mixin import PlatformEnum
    from sglang.srt.platforms.interface import PlatformCapabilities

if TYPE_CHECKING:
    from sglang.srt.server_args import ServerArgs


class PuppetPlatform(CpuSRTPlatform):
    _enum = PlatformEnum.OOT
    capabilities = PlatformCapabilities()

    @journal.relying_on_internals()
    def apply_server_args_defaults(self, server_args: "ServerArgs") -> None:
        server_args.mem_fraction_static = 0.9
        # The worker reads each prompt whole, and needs a grammar to have seen every token so far.
        server_args.chunked_prefill_size = -1
        server_args.disable_overlap_schedule = True

    def get_default_attention_backend(self) -> str:
        return "torch_native"

    def get_device(self, device_id: int = 0) -> str:
        return "cpu"
