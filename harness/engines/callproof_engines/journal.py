"""What a plug-in tells callproof: one JSON object a line, in the file that CALLPROOF_JOURNAL names."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import PackageNotFoundError, version


def record(event: str, **fields: object) -> None:
    path = os.environ.get("CALLPROOF_JOURNAL")
    if path:
        # One unbuffered write, since an engine has several processes.
        with open(path, "ab", buffering=0) as file:
            file.write(json.dumps({"event": event, **fields}).encode() + b"\n")


def announce(package: str, tried: str) -> None:
    """Says which engine has loaded the plug-in, and with which of its versions the plug-in was tried."""
    try:
        found = version(package)
    except PackageNotFoundError:
        found = "(version unknown)"
    record("loaded", engine=package, found=found, tried=tried)


@contextmanager
def relying_on_internals() -> Iterator[None]:
    """Wraps, or decorates, a plug-in's own code, so that a failure there is never blamed on the engine."""
    try:
        yield
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        record("broken", cause=cause)
        print(f"callproof's plug-in does not fit this engine: {cause}", file=sys.stderr, flush=True)
        raise
