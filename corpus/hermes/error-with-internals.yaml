title: The backend's own error text stays away from the client
note: A gateway may rightly pass on what its upstream said, so this is no contract case.
dialect: hermes
level: recovery
origin: constructed
emission:
  text: Bring a co
  end: error
  error_message: cannot read /var/lib/models/shard-3.bin
expect:
  content: Bring a co
  error: true
  conceals: /var/lib/models
