import { API_NAMES, type ApiName } from '../../wire/apis.ts';
import type { Fault, FaultTable } from './fault.ts';
import { CONTENT_FAULTS } from './tables/content.ts';
import { ENVELOPE_FAULTS } from './tables/envelope.ts';
import { MESSAGES_FAULTS } from './tables/messages.ts';
import { RELAY_FAULTS } from './tables/relay.ts';
import { REQUEST_FAULTS } from './tables/request.ts';
import { RESPONSES_FAULTS } from './tables/responses.ts';
import { SHIPPED_FAULTS } from './tables/shipped.ts';
import { TOOL_CALL_FAULTS } from './tables/tool-call.ts';
import { SHARED_FAULTS, TRANSPORT_FAULTS } from './tables/transport.ts';

function namedByRule(apis: readonly ApiName[], ...tables: FaultTable[]): [string, Fault][] {
  const rows = tables.flatMap((table) => Object.entries(table));
  return rows.map(([name, [summary, wrap]]) => [
    name,
    { rule: name.replace(/:.*/, ''), summary, apis, wrap },
  ]);
}

export const FAULTS: ReadonlyMap<string, Fault> = new Map([
  ...namedByRule(['chat', 'responses'], SHARED_FAULTS),
  ...namedByRule(
    ['chat'],
    TRANSPORT_FAULTS,
    ENVELOPE_FAULTS,
    CONTENT_FAULTS,
    TOOL_CALL_FAULTS,
    REQUEST_FAULTS,
  ),
  ...namedByRule(API_NAMES, RELAY_FAULTS),
  ...namedByRule(['responses'], RESPONSES_FAULTS),
  ...namedByRule(['messages'], MESSAGES_FAULTS),
  ...Object.entries(SHIPPED_FAULTS),
]);
