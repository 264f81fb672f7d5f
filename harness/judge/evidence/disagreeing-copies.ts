import { parseJson, sameJson } from '../../support/json.ts';
import { excerpt } from '../../support/text.ts';
import { type CallType, callTextCopies } from '../../wire/responses/item-copies.ts';
import type { Offence } from '../rule.ts';
import type { ResponsesFacts } from './response-items.ts';

/** Finds calls whose arguments or input differ between the places where a stream tells them. */
export function* disagreeingCopies(
  { response, interrupted }: ResponsesFacts,
  type: CallType,
): Iterable<Offence> {
  if (interrupted) return;
  for (const item of response.items) {
    const [first, ...later] = item.type === type ? callTextCopies(item, type) : [];
    if (!first) continue;
    const parsed = type === 'function_call' ? parseJson(first.text) : undefined;
    const other = later.find(
      ({ text }) => text !== first.text && (parsed === undefined || !sameJson(parsed, parseJson(text))),
    );
    if (!other) continue;
    const copies = `${excerpt(first.text)} in ${first.source} and ${excerpt(other.text)} in ${other.source}`;
    yield {
      message: `Every copy of a call should agree, but it has ${copies}.`,
      event: other.event ?? response.final?.event,
    };
  }
}
