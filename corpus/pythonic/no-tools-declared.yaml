title: With no tools declared, markup gives no call and is not lost
dialect: pythonic
level: contract
origin: constructed
emission:
  text: '[get_weather(city="Oslo")]'
expect:
  content: '[get_weather(city="Oslo")]'
  finish_reason: stop
