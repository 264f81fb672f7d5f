title: Calls by a prompted convention, for models with no tool syntax
call_markers: ["TOOL_CALL"]
reasoning: {open: "<think>", close: "</think>"}
control: 'TOOL_CALL {"name": "get_weather", "arguments": {"city": "Oslo"}}'
