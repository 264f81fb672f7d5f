import type { Case } from '../corpus/case.ts';
import type { Route } from '../routes/route.ts';
import type { Api } from '../wire/exchange.ts';
import { toResponsesRequest } from '../wire/responses/to-responses-request.ts';

/** Why a case cannot be tried at all, or undefined if it can. */
export function whySkipped(
  testCase: Case,
  route: Route,
  api: Api,
  unsupported: readonly string[],
): string | undefined {
  if (testCase.draft) {
    return `its expectation is a draft from the ${testCase.draft}. Check it, then delete the line "draft"`;
  }
  const field = unsupported.find((name) => testCase.request[name] !== undefined);
  if (field !== undefined) return `the target does not support "${field}"`;
  const translated = api === 'responses' ? toResponsesRequest(testCase.request) : undefined;
  if (translated && 'unsupported' in translated) return translated.unsupported;
  return route.whyUndeliverable(testCase);
}
