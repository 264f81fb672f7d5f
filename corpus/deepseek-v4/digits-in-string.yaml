title: The string attribute tells digits in a string from a number
dialect: deepseek-v4
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/41241
request:
  tools:
    - type: function
      function:
        name: track_parcel
        parameters:
          type: object
          properties: {code: {type: string}, retries: {type: integer}}
          required: [code, retries]
emission:
  text: |-


    <｜DSML｜tool_calls>
    <｜DSML｜invoke name="track_parcel">
    <｜DSML｜parameter name="code" string="true">7700</｜DSML｜parameter>
    <｜DSML｜parameter name="retries" string="false">2</｜DSML｜parameter>
    </｜DSML｜invoke>
    </｜DSML｜tool_calls>
expect:
  tool_calls:
    - {name: track_parcel, arguments: {code: "7700", retries: 2}}
  finish_reason: tool_calls
