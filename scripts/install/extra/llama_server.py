"""The `llama-server` command for the xllamacpp wheel, which has the server but no command line.

It takes the flags with which callproof's preset and Ollama start a server. Others are named and ignored.
"""

import argparse
import signal
import sys

import xllamacpp


def main() -> None:
    flags, ignored = command_line().parse_known_args()
    if ignored:
        print("Ignoring", *ignored, file=sys.stderr)
    if flags.model is None:
        return

    params = xllamacpp.CommonParams()
    params.model.path = flags.model
    params.model_alias = {flags.alias or flags.model}
    params.hostnames = [flags.host]
    params.port = flags.port
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = flags.threads
    params.n_ctx = flags.ctx_size
    params.n_parallel = flags.parallel
    params.offline = flags.offline
    params.use_jinja = flags.jinja
    params.chat_template = flags.chat_template
    params.ctx_shift = flags.context_shift
    # It serves on threads of its own for as long as it is referred to.
    server = xllamacpp.Server(params)
    print("Listening on", server.listening_address, file=sys.stderr)
    signal.pause()


def command_line() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="llama-server", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=version())
    parser.add_argument("--model")
    parser.add_argument("--alias")
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8080)
    parser.add_argument("--threads", "-t", type=int, default=1)
    parser.add_argument("--ctx-size", "-c", type=int, default=0)
    parser.add_argument("--parallel", "-np", type=int, default=1)
    parser.add_argument("--offline", action="store_true")
    parser.add_argument("--jinja", action=argparse.BooleanOptionalAction, default=True)
    parser.add_argument("--chat-template", default="")
    parser.add_argument("--context-shift", action="store_true")
    return parser


def version() -> str:
    return f"version: {xllamacpp.__version__.rpartition('.')[2]} (xllamacpp {xllamacpp.__version__})"


if __name__ == "__main__":
    main()
