#!/usr/bin/env bash
source "$(dirname "$0")/../common.sh"

# Only Dynamo's planner needs the simulator, which is larger than all the rest.
install_python dynamo --excludes /dev/stdin 'ai-dynamo==1.6.1' <<<aisimulate
