# Tries the action on the reference server: two shards, then their merge.
name: Action
on:
  pull_request:
    paths: [action.yml, scripts/action/**, .github/workflows/action.yml]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with:
          dialect: hermes
          strict: true
          shard: ${{ matrix.shard }}/2

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          pattern: callproof-report-shard-*
          path: shards
      - uses: ./
        with:
          merge: shards
