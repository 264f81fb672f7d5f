#!/usr/bin/env bash
source "$(dirname "$0")/common.sh"

install_python litellm 'litellm[proxy]==1.108.22'
