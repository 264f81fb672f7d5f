import { checkChatRequest } from '../../wire/check-chat-request.ts';
import type { Api } from '../../wire/exchange.ts';
import { toResponsesRequest } from '../../wire/responses/to-responses-request.ts';
import type { Scenario } from './scenario.ts';

/** Why a scenario cannot be tried at all, or undefined if it can. */
export function whyUntried(
  { request }: Scenario,
  api: Api,
  unsupported: readonly string[],
): string | undefined {
  const field = unsupported.find((name) => request[name] !== undefined && request[name] !== null);
  if (field !== undefined) return `the target does not support "${field}"`;
  if (api === 'chat') return undefined;
  if (checkChatRequest(request)) return 'a malformed request cannot be put into the Responses API';
  if (request.stream_options !== undefined) return 'the Responses API has no option for usage';
  const translated = toResponsesRequest(request);
  return 'unsupported' in translated ? translated.unsupported : undefined;
}
