title: A stream passes text on while the model is still writing
note: The text is long, so that a target which holds back a few words to look for markup still has plenty to send.
level: contract
origin: constructed
modes: [streamed]
paused: true
emission:
  text: &text >-
    Leave the harbour an hour before high water. Keep the red buoys to port as far as the old lighthouse. From there
    steer south-west, until the church tower stands clear of the headland. The current turns at about noon, and will
    then carry you along the coast. If the wind backs to the east, anchor behind the second island and wait.
    There is fresh water at the jetty, and the keeper sells bread.
expect:
  content: *text
