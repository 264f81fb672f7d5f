"""vLLM's entry points. They are called while vLLM is half imported, so they import little of it."""

from . import journal


def platform() -> str:
    journal.announce("vllm", tried="0.36.0")
    return "callproof_engines.vllm_platform.PuppetPlatform"


@journal.relying_on_internals()
def register() -> None:
    from vllm import ModelRegistry

    from .vllm_platform import PuppetModel, hand_over_steps_singly

    hand_over_steps_singly()
    # A preset renames the architecture where a parser goes by it.
    for architecture in ("LlamaForCausalLM", "Cohere2ForCausalLM", "Cohere2MoeForCausalLM"):
        ModelRegistry.register_model(architecture, PuppetModel)
