import { asObject, asText, parseJson } from '../../support/json.ts';
import { JsonProgress } from '../../wire/json-progress.ts';
import type { Asked } from '../../wire/read-request.ts';
import { withoutCode } from './without-code.ts';

/** A call to a declared tool that is spelled out in prose with no marker: as JSON, or as a Python list. */
export function findBareCall(
  content: string,
  { tools }: Asked,
): { name: string; offset: number } | undefined {
  if (tools.size === 0) return undefined;
  const prose = withoutCode(content);
  const pythonic = /^\s*\[([\w.-]+)\((?:\)|\w+=)/.exec(prose)?.[1];
  if (pythonic && tools.has(pythonic)) return { name: pythonic, offset: prose.indexOf('[') };

  const opener = /\{\s*"(?:name|tool_name|arguments|parameters|type|function|id|tool_call_id)"/g;
  for (let match = opener.exec(prose); match; match = opener.exec(prose)) {
    opener.lastIndex = new JsonProgress().feed(prose, match.index);
    const outer = asObject(parseJson(prose.slice(match.index, opener.lastIndex)));
    const call = { ...outer, ...asObject(outer.function) };
    const name = asText(call.name ?? call.tool_name);
    // A model that is asked about its tools may well recite their definitions.
    const isDefinition = 'description' in call || 'properties' in asObject(call.parameters);
    if (tools.has(name) && (call.arguments ?? call.parameters) && !isDefinition)
      return { name, offset: match.index };
  }
  return undefined;
}
