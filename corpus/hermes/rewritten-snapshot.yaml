title: A snapshot that rewrites earlier text is never spliced onto it
note: A stream cannot take its words back, so it can only fail. A buffered reply can use the last snapshot.
dialect: hermes
level: contract
origin: constructed
emission:
  snapshots: [Bring a coat, Take an umbrella today.]
expect:
  - error: true
  - content: Take an umbrella today.
    finish_reason: stop
