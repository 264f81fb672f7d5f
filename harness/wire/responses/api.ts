import { asObject, asText, type JsonObject } from '../../support/json.ts';
import type { Api, Assembled } from '../apis.ts';
import { checkChatRequest } from '../chat-request.ts';
import { followingRequest } from '../turn.ts';
import { openAiError } from '../write-reply.ts';
import { assembleResponse, type ResponsesReply } from './assemble-response.ts';
import { fromResponsesRequest } from './from-responses-request.ts';
import { RESPONSES_FORM } from './own-form.ts';
import { toResponsesRequest } from './to-responses-request.ts';
import { createResponsesWriter } from './write-response.ts';

export const RESPONSES: Api<Assembled & { response: ResponsesReply }> = {
  title: 'Responses',
  path: '/responses',
  fewestTokens: 16,
  statesFinishReason: false,
  finishInWords: (reason) => `the status "${reason === 'length' ? 'incomplete' : 'completed'}"`,
  whyInexpressible(request) {
    if (checkChatRequest(request)) return 'a malformed request cannot be put into the Responses API';
    const { stream_options: options } = request;
    if (options === null || options?.include_usage === false)
      return 'the Responses API has no option for usage';
    const translated = toResponsesRequest(request);
    return 'unsupported' in translated ? translated.unsupported : undefined;
  },
  requestBody: (request) => (toResponsesRequest(request) as { body: JsonObject }).body,
  followingRequest: (request, turn, results) =>
    followingRequest(request, turn, results, { thinking_blocks: turn.signedReasoning }),
  inChatTerms: fromResponsesRequest,
  ownForm: RESPONSES_FORM,
  createWriter: createResponsesWriter,
  errorBody: openAiError,
  historyWords: /function_call|custom_tool_call|call_id|\btool\W{1,2}output/i,
  recognisesRequest: (body) => 'input' in body,
  recognisesReply: ({ events }) =>
    events.some(({ json }) => {
      const { object, output, type, sequence_number } = asObject(json);
      const isEvent = asText(type).startsWith('response.') || sequence_number !== undefined;
      return isEvent || object === 'response' || Array.isArray(output);
    }),
  lastEvent: /"type": ?"response\.(completed|incomplete|failed)"/,
  assemble: assembleResponse,
};
