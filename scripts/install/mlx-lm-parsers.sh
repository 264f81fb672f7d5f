#!/usr/bin/env bash
source "$(dirname "$0")/common.sh"

install_python mlx-lm-parsers 'mlx-lm[cpu]==0.32.2'
