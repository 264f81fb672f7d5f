# Tests the @ai-sdk-tool/parser that is installed in the current folder's project.
via: adapter
start: node {callproof}/dist/routes/adapter/shipped/ai-sdk-tool-parser.js
