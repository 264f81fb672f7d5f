title: A list of objects beside an object
request:
  messages:
    - role: user
      content: Order 2 lamps and 1 desk, to be sent to Oslo.
  tools:
    - type: function
      function:
        name: place_order
        description: Places an order
        parameters:
          type: object
          properties:
            items:
              type: array
              items:
                type: object
                properties: {product: {type: string}, count: {type: integer}}
                required: [product, count]
            address:
              type: object
              properties: {city: {type: string}}
              required: [city]
          required: [items, address]
  tool_choice: required
  parallel_tool_calls: false
needs: [call]
hope:
  calls:
    - name: place_order
      arguments:
        items: [{product: lamp, count: 2}, {product: desk, count: 1}]
        address: {city: Oslo}
