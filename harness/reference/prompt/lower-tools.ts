import type {
  ChatMessage,
  ChatRequest,
  FunctionTool,
  Tool,
  ToolChoice,
  WireCall,
} from '../../wire/chat-request.ts';

/** Chat templates know only functions, so a freeform tool becomes one with a single string, `input`. */
export function lowerTools(request: ChatRequest): ChatRequest {
  const { tools, tool_choice: choice, messages } = request;
  return {
    ...request,
    messages: messages?.map(lowerMessage),
    ...(tools && { tools: tools.map(lowerTool) }),
    ...(choice && { tool_choice: lowerChoice(choice) }),
  };
}

function lowerTool(tool: Tool): FunctionTool {
  if (tool.type === 'function') return tool;
  const { name, description, format } = tool.custom;
  const grammar = format?.grammar && {
    description: `Must fit this grammar: ${JSON.stringify(format.grammar)}`,
  };
  const input = { type: 'string', ...(grammar || {}) };
  const parameters = { type: 'object', properties: { input }, required: ['input'] };
  return { type: 'function', function: { name, ...(description && { description }), parameters } };
}

function lowerChoice(choice: ToolChoice): ToolChoice {
  if (typeof choice === 'string') return choice;
  if (choice.type !== 'allowed_tools') return lowerName(choice);
  const { mode, tools } = choice.allowed_tools;
  return { type: 'allowed_tools', allowed_tools: { mode, tools: tools.map(lowerName) } };
}

function lowerName(tool: Tool): FunctionTool {
  return tool.type === 'function' ? tool : { type: 'function', function: { name: tool.custom.name } };
}

function lowerMessage(message: ChatMessage): ChatMessage {
  return message.tool_calls ? { ...message, tool_calls: message.tool_calls.map(lowerCall) } : message;
}

function lowerCall(call: WireCall): WireCall {
  if (call.type === 'custom') {
    const { name, input } = call.custom;
    return { id: call.id, type: 'function', function: { name, arguments: JSON.stringify({ input }) } };
  }
  // Some clients send the arguments back as an object.
  const given: unknown = call.function.arguments;
  if (typeof given === 'string') return call;
  return { ...call, function: { ...call.function, arguments: JSON.stringify(given ?? {}) } };
}
