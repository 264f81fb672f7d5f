name: A wrong verdict
description: callproof accused a correct server, or passed a wrong one
body:
  - type: input
    id: command
    attributes:
      label: The command that repeats it, and the output of callproof --version
    validations:
      required: true
  - type: textarea
    id: finding
    attributes:
      label: The finding
      description: As the terminal or the report shows it. Check it for private text first.
      render: text
    validations:
      required: true
  - type: textarea
    id: why
    attributes:
      label: Why it is wrong
      description: A specification, a chat template or a real client's behaviour settles it quickest.
    validations:
      required: true
