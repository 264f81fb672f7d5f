import {
  asIndex,
  asObject,
  asText,
  isObject,
  type JsonObject,
  parseJson,
  sameJson,
  spelledOut,
  squeeze,
} from '../../support/json.ts';
import { JsonProgress } from '../json-progress.ts';
import type { TurnCall } from '../turn.ts';

/** One entry of a `tool_calls` list. */
export interface Fragment {
  event: number;
  entry: JsonObject;
  /** Its `function` or `custom` object. */
  detail: JsonObject;
  kind: TurnCall['kind'];
  index?: number;
  /** These three are empty when absent. */
  id: string;
  name: string;
  text: string;
}

export interface AssembledCall extends TurnCall {
  event: number;
  fragments: [Fragment, ...Fragment[]];
  /** The first event that replaced arguments instead of adding to them. */
  resentAt?: number;
}

interface OpenCall extends AssembledCall {
  progress: JsonProgress;
}

export function readFragment(entry: JsonObject, event: number): Fragment {
  const { name, arguments: text } = asObject(entry.function);
  const isCustom = entry.type === 'custom' || (isObject(entry.custom) && !name && !text);
  const detail = asObject(isCustom ? (entry.custom ?? entry.function) : entry.function);
  return {
    event,
    entry,
    detail,
    kind: isCustom ? 'custom' : 'function',
    index: asIndex(entry.index),
    id: asText(entry.id).trim() && asText(entry.id),
    name: asText(detail.name),
    text: spelledOut(isCustom ? (detail.input ?? detail.arguments) : detail.arguments),
  };
}

/** Groups fragments into the calls that the server meant, also where their indexes or ids are wrong. */
export function assembleCalls(
  fragments: Fragment[],
  streamed: boolean,
  written: readonly string[],
): AssembledCall[] {
  const calls: OpenCall[] = [];
  const byIndex = new Map<number, OpenCall>();
  const byId = new Map<string, OpenCall>();

  function ownerOf(fragment: Fragment, next: Fragment | undefined): OpenCall | undefined {
    const last = calls.at(-1);
    const owner =
      fragment.index === undefined ? (byId.get(fragment.id) ?? last) : byIndex.get(fragment.index);
    if (owner) return opensAnother(fragment, next, owner) ? undefined : owner;
    return last && continuesUnderNewIndex(fragment, last) ? last : undefined;
  }

  for (const [position, fragment] of fragments.entries()) {
    let call = streamed ? ownerOf(fragment, fragments[position + 1]) : undefined;
    if (call) call.fragments.push(fragment);
    else {
      const { kind, event } = fragment;
      call = {
        kind,
        event,
        id: null,
        name: '',
        text: '',
        fragments: [fragment],
        progress: new JsonProgress(),
      };
      calls.push(call);
    }
    call.id ??= fragment.id || null;
    call.name = fragment.name.startsWith(call.name) ? fragment.name : call.name + fragment.name;
    call.text += fragment.text;
    if (call.kind === 'function') call.progress.feed(fragment.text);
    if (fragment.index !== undefined) byIndex.set(fragment.index, call);
    if (fragment.id) byId.set(fragment.id, call);
  }
  return calls.map((call) =>
    call.kind === 'function' ? { ...call, ...undoResending(call, written) } : call,
  );
}

function opensAnother(
  { id, name, text, index }: Fragment,
  next: Fragment | undefined,
  call: OpenCall,
): boolean {
  if (!name || !call.name) return false;
  const { closed } = call.progress;
  if (id && call.id && id !== call.id) {
    return closed || name !== call.name || call.kind === 'custom' || (!text && !call.text);
  }
  if (!closed) return false;
  if (name !== call.name) return true;
  if (call.text === '{}') return false;
  // The same name after finished arguments is a closing copy of the call, unless other arguments come with or after it.
  const opening = squeeze(text) || (next && next.index === index && !next.name ? squeeze(next.text) : '');
  return opening !== '' && opening !== squeeze(call.text);
}

function continuesUnderNewIndex({ id, name, text }: Fragment, call: OpenCall): boolean {
  if (call.progress.closed || (id && id !== call.id)) return false;
  if (!name) return true;
  const restarts = call.text !== '' && text.startsWith('{');
  return call.kind === 'function' && id !== '' && name === call.name && text !== '' && !restarts;
}

interface Pieces {
  text: string;
  fragments: { event: number; text: string }[];
}

/**
 * The arguments that a server meant when it sent snapshots, a closing copy or a `{}` placeholder.
 * Only a reading that turns broken JSON into an object counts, so honest pieces are never touched.
 * Nor is a repeat that stands in `written`, the texts that the model is known to have written.
 */
function undoResending(
  call: Pieces,
  written: readonly string[],
): { text: string; resentAt: number } | undefined {
  const pieces = call.fragments.filter((fragment) => fragment.text !== '');
  const last = pieces.at(-1);
  if (!last || pieces.length < 2 || parseJson(call.text) !== undefined) return undefined;
  const joined = squeeze(call.text);
  if (written.some((text) => squeeze(text).includes(joined))) return undefined;

  const copy = parseJson(last.text);
  const before = call.text.slice(0, -last.text.length);
  if (isObject(copy) && sameJson(copy, parseJson(before))) return { text: before, resentAt: last.event };

  let text = '';
  let resentAt: number | undefined;
  for (const piece of pieces) {
    const replaces = text !== '' && (piece.text.startsWith(text) || (text === '{}' && piece.text[0] === '{'));
    if (replaces) resentAt ??= piece.event;
    text = replaces ? piece.text : text + piece.text;
  }
  return resentAt !== undefined && isObject(parseJson(text)) ? { text, resentAt } : undefined;
}
