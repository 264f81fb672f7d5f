import { createResponsesWriter } from '../../wire/responses/write-response.ts';
import type { Face } from '../create-answer.ts';
import { inNamespace } from './namespaces.ts';
import { readResponsesRequest } from './read-responses-request.ts';
import { store } from './stored-responses.ts';

export const RESPONSES_FACE: Face = {
  readRequest: readResponsesRequest,
  createWriter(request, context, body) {
    const writer = createResponsesWriter(request, context, body);
    return {
      ...writer,
      *write(event) {
        yield* writer.write(
          event.type === 'call' ? { ...event, call: inNamespace(event.call, body) } : event,
        );
      },
      close() {
        if (body.store === true) store(body, writer.body());
        return writer.close();
      },
    };
  },
};
