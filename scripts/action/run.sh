#!/usr/bin/env bash
# Runs callproof with the action's inputs, which arrive as variables and are never read as shell code.
set -euo pipefail
cli="$GITHUB_ACTION_PATH/dist/cli"

refuse() {
  echo "::error title=callproof could not run::$1"
  printf '## callproof could not run\n\n%s\n' "$1" >>"$GITHUB_STEP_SUMMARY"
  exit 2
}

flags=()
add() { if [ -n "$2" ]; then flags+=("--$1=$2"); fi; }
add_each() {
  local word words=()
  read -r -d '' -a words <<<"$2" || true
  for word in ${words[@]+"${words[@]}"}; do add "$1" "$word"; done
}

add target "$CALLPROOF_INPUT_TARGET"
add corpus "$CALLPROOF_INPUT_CORPUS"
add api "$CALLPROOF_INPUT_API"
add shard "$CALLPROOF_INPUT_SHARD"
add_each dialect "$CALLPROOF_INPUT_DIALECT"
add_each only "$CALLPROOF_INPUT_ONLY"
case "$CALLPROOF_INPUT_STRICT" in
  true) flags+=(--strict) ;;
  false | '') ;;
  *) refuse 'The input strict takes true or false.' ;;
esac

command=(run)
if [ -n "$CALLPROOF_INPUT_MERGE" ]; then
  [ "${#flags[@]}" -eq 0 ] || refuse 'The input merge goes only with baseline and artifact. Give the others to the shards.'
  command=(merge "$CALLPROOF_INPUT_MERGE")
fi
add baseline "$CALLPROOF_INPUT_BASELINE"
report="$(mktemp -d "$RUNNER_TEMP/callproof-report.XXXXXX")"
add out "$report"

# The log quotes the model and the server, whose text the runner must not take for commands.
token="$(node -p 'crypto.randomUUID()')"
echo "::stop-commands::$token"
code=0
node "$cli/main.js" "${command[@]}" "${flags[@]}" 2>&1 || code=$?
printf '\n::%s::\n' "$token"

[ -f "$report/results.json" ] || refuse "The log of this step says why."
echo "report=$report" >>"$GITHUB_OUTPUT"
# callproof has checked by now that the shard is two numbers.
echo "suffix=${CALLPROOF_INPUT_SHARD:+-shard-${CALLPROOF_INPUT_SHARD%/*}}" >>"$GITHUB_OUTPUT"
node "$cli/report-to-github.js" "$report/results.json"
exit "$code"
