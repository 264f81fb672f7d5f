title: A backend whose connection breaks in an answer gives an error, not a clean end
dialect: hermes
level: contract
origin: reconstructed
source: https://github.com/decolua/9router/pull/3222
emission:
  text: Bring a co
  end: error
  drops_connection: true
modes: [streamed]
expect:
  content: Bring a co
  error: true
