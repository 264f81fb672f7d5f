name: A failure
description: A server mangled a tool call or reasoning, and the corpus has no case for it
body:
  - type: markdown
    attributes:
      value: |
        Run `npx callproof record --upstream URL` in a checkout, point your client at it, and repeat the failure.
        CONTRIBUTING.md has the steps, and shows how to send the saved case as a pull request instead.
  - type: input
    id: server
    attributes:
      label: Server, version and flags
    validations:
      required: true
  - type: input
    id: model
    attributes:
      label: Model and chat template
  - type: textarea
    id: meaning
    attributes:
      label: What the client got, and what it should have got
    validations:
      required: true
  - type: textarea
    id: case
    attributes:
      label: The case
      description: A file that record or shrink saved. A draft is welcome, and so is the model's raw text.
      render: yaml
    validations:
      required: true
  - type: checkboxes
    id: sharing
    attributes:
      label: Sharing
      options:
        - label: I have read what I pasted. It holds nothing private, and may join the corpus under the MIT licence.
          required: true
