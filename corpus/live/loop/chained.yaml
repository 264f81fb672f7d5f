title: Several turns, where the second call needs the result of the first
request:
  messages:
    - role: user
      content: Find out where parcel A7 is, and then tell me the temperature there.
  tools:
    - type: function
      function:
        name: find_parcel
        description: The city that a parcel is in
        parameters:
          type: object
          properties: {parcel: {type: string}}
          required: [parcel]
    - type: function
      function:
        name: get_weather
        description: The current weather in a city
        parameters:
          type: object
          properties: {city: {type: string}}
          required: [city]
results:
  - name: find_parcel
    arguments: {parcel: A7}
    content: '{"city": "Lima"}'
  - name: get_weather
    arguments: {city: Lima}
    content: '{"celsius": 23, "sky": "cloud"}'
needs: [round-trip]
hope:
  calls:
    - {name: find_parcel, arguments: {parcel: A7}}
    - {name: get_weather, arguments: {city: Lima}}
  says: ["23"]
