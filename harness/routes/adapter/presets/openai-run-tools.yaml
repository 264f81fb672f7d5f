# Tests runTools of the openai package that is installed in the current folder's project.
via: adapter
start: node {callproof}/dist/routes/adapter/shipped/openai-run-tools.js
