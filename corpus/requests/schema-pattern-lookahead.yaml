title: A pattern with lookaheads is served
note: Zod writes such a pattern for every email address.
level: contract
origin: reconstructed
source: "https://github.com/codefuturist/email-mcp/issues/58"
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: book_berth
        description: Reserves a mooring for one night.
        parameters:
          type: object
          properties: {contact: {type: string, format: email, pattern: '^(?!-)(?!.*--)[a-z-]+@[a-z]+\.[a-z]{2,}$'}}
emission:
  text: Noted.
expect:
  content: Noted.
