title: A oneOf of objects with a discriminator arrives whole
level: contract
origin: reconstructed
source: "https://github.com/ollama/ollama/issues/11444"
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
          properties:
            payment:
              oneOf:
                - type: object
                  properties:
                    method: {const: voucher}
                    serial: {type: string, description: Printed under the barcode.}
                  required: [method, serial]
                - type: object
                  properties: {method: {const: account}, ledger: {type: integer}}
                  required: [method]
              discriminator: {propertyName: method}
          required: [payment]
emission:
  text: Noted.
expect:
  content: Noted.
