import { isObject } from '../../../support/json.ts';
import type { ChatMessage, ChatRequest } from '../../../wire/chat-request.ts';
import { DONE } from '../../http/reply.ts';
import type { FaultTable, Wrapper } from '../fault.ts';
import { all, failing, ignoring, inEvents, when } from '../wrappers/around.ts';
import { finishing, inSaid } from '../wrappers/chat.ts';

function choiceIs(...kinds: string[]): (request: ChatRequest) => boolean {
  return ({ tool_choice: choice }) =>
    kinds.includes(typeof choice === 'string' ? choice : (choice?.type ?? 'auto'));
}

function failingOn(matches: (message: ChatMessage) => unknown, complaint: string): Wrapper {
  return when(({ messages }) => messages?.some(matches), failing(500, complaint));
}

export const REQUEST_FAULTS: FaultTable = {
  'tool-choice/none': ['`none` is ignored', when(choiceIs('none'), ignoring('tool_choice'))],
  'tool-choice/required': [
    'Calls are lost under `required`',
    when(
      choiceIs('required'),
      all(
        inSaid(() => ({ tool_calls: undefined })),
        finishing('tool_calls', 'stop'),
      ),
    ),
  ],
  'tool-choice/named': [
    'A named choice is ignored',
    when(choiceIs('function', 'custom'), ignoring('tool_choice')),
  ],
  'tool-choice/allowed-tools': [
    '`allowed_tools` is ignored',
    when(choiceIs('allowed_tools'), ignoring('tool_choice')),
  ],
  'tool-choice/parallel-false': ['`parallel_tool_calls` is ignored', ignoring('parallel_tool_calls')],
  'request/tool-round-trip': [
    'A tool result fails the request',
    failingOn(({ role }) => role === 'tool', 'The template has no tool role.'),
  ],
  'request/own-output-accepted': [
    'Reasoning in the history fails the request',
    failingOn((message) => message.reasoning_content, 'Unexpected field: reasoning_content.'),
  ],
  'expect/error:no-content-key': [
    'An assistant message with no `content` key fails the request',
    failingOn((message) => message.role === 'assistant' && !('content' in message), "KeyError: 'content'"),
  ],
  'request/accepted:null-description': [
    'A tool whose description is null is refused',
    (answer) => (body, context) =>
      (JSON.stringify(body.tools ?? []).includes('"description":null')
        ? failing(400, 'description must be a string.')(answer)
        : answer)(body, context),
  ],
  'request/roles-and-parts': [
    'The developer role fails the request',
    failingOn(({ role }) => role === 'developer', 'Unknown role: developer.'),
  ],
  'error/mid-stream:flat': [
    'An error in a stream has no `error` object around it',
    inEvents((event) => [
      isObject(event.data.error) ? { data: { object: 'error', ...event.data.error } } : event,
    ]),
  ],
  'error/mid-stream:line': [
    'An error in a stream is sent on an `error:` line',
    inEvents((event) => [event.data.error ? `error: ${JSON.stringify(event.data.error)}\n\n` : event]),
  ],
  'error/mid-stream': [
    'A stream that fails just ends, with `[DONE]`',
    inEvents((event) => [event.data.error ? DONE : event]),
  ],
};
