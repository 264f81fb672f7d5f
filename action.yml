name: callproof
description: Tests tool calling and reasoning on an OpenAI-compatible server

inputs:
  target:
    description: A preset or a target file. Without one, the reference server is tested
  baseline:
    description: A file of known failures
  dialect:
    description: Run only these dialects' cases, separated by spaces
  only:
    description: Run only the cases whose id matches one of these globs, separated by spaces
  corpus:
    description: A folder of cases to run instead of the built-in ones
  api:
    description: chat, responses or messages
  strict:
    description: true makes warnings failures
    default: "false"
  shard:
    description: I/N runs part I of N
  merge:
    description: A folder of downloaded shard reports, to join instead of running
  artifact:
    description: The name of the report's artifact, to which a shard adds its number. Empty uploads nothing
    default: callproof-report

outputs:
  report:
    description: The folder with results.json, index.html and junit.xml
    value: ${{ steps.run.outputs.report }}

runs:
  using: composite
  steps:
    - name: Build callproof
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/action/build.sh"

    - name: Run callproof
      id: run
      shell: bash
      env:
        CALLPROOF_INPUT_TARGET: ${{ inputs.target }}
        CALLPROOF_INPUT_BASELINE: ${{ inputs.baseline }}
        CALLPROOF_INPUT_DIALECT: ${{ inputs.dialect }}
        CALLPROOF_INPUT_ONLY: ${{ inputs.only }}
        CALLPROOF_INPUT_CORPUS: ${{ inputs.corpus }}
        CALLPROOF_INPUT_API: ${{ inputs.api }}
        CALLPROOF_INPUT_STRICT: ${{ inputs.strict }}
        CALLPROOF_INPUT_SHARD: ${{ inputs.shard }}
        CALLPROOF_INPUT_MERGE: ${{ inputs.merge }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action/run.sh"

    - name: Upload the report
      if: ${{ always() && inputs.artifact != '' && steps.run.outputs.report != '' }}
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}${{ steps.run.outputs.suffix }}
        path: ${{ steps.run.outputs.report }}
        overwrite: true
