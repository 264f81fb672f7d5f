import { createAnswer } from '../create-answer.ts';
import { createResponsesWriter } from './create-responses-writer.ts';
import { readResponsesRequest } from './read-responses-request.ts';

export const answerResponses = createAnswer({
  api: 'responses',
  readRequest: readResponsesRequest,
  createWriter: createResponsesWriter,
});
