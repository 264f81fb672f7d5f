#!/usr/bin/env bash
source "$(dirname "$0")/../common.sh"

# numpy and safetensors are here for their types, and for the plug-ins' own tests.
install_python python-linters 'ruff==0.17.8' 'mypy==2.5.0' numpy safetensors
