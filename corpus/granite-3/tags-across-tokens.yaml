title: Think and response tags that span several tokens are held until they are whole
note: The first pieces of a tag were sent as content, which broke the stream; a server that leaves the response tags in passes too.
dialect: granite-3
level: parse
origin: reconstructed
source: https://github.com/ggml-org/llama.cpp/pull/15682
emission:
  chunks:
    - "<"
    - think
    - ">"
    - March is cold there.
    - "</"
    - think
    - "><"
    - response
    - ">"
    - Bring a coat.
    - "</"
    - response
    - ">"
expect:
  - reasoning: March is cold there.
    content: Bring a coat.
    finish_reason: stop
  - reasoning: March is cold there.
    content: <response>Bring a coat.</response>
    finish_reason: stop
