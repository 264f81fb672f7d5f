import { parseJson } from '../../../support/json.ts';
import type { ParsedCall } from '../../turn-parser.ts';
import { readWhole } from '../text/read-whole.ts';
import { readJsonArguments } from '../values/read-json-arguments.ts';
import { toJson } from '../values/value.ts';

/** Mends blank and doubled JSON in a backend's call. Anything else is relayed as it came. */
export function withMendedArguments(call: ParsedCall): ParsedCall {
  if (call.kind === 'function' && call.text.trim() === '') return { ...call, text: '{}' };
  if (!/^\s*\{/.test(call.text) || parseJson(call.text) !== undefined) return call;
  const members = readWhole(call.text, readJsonArguments);
  if (!(members instanceof Map)) return call;
  if (call.kind === 'function') return { ...call, text: toJson(members) };
  const input = members.get('input');
  return members.size === 1 && typeof input === 'string' ? { ...call, text: input } : call;
}
