import { isObject, type JsonObject, parseJson } from '../../support/json.ts';

interface JoinedCall {
  id: unknown;
  function: { name: string; arguments: string };
}

/** Joins an upstream's call fragments, also when they lack an index or an id, or share one. */
export class CallJoiner {
  readonly calls: JoinedCall[] = [];
  readonly #byIndex = new Map<number, JoinedCall>();

  add(fragment: unknown): void {
    if (!isObject(fragment)) return;
    const body = fragment.function ?? fragment.custom;
    const fields: JsonObject = isObject(body) ? body : {};
    const name = typeof fields.name === 'string' ? fields.name : '';
    const given = fields.arguments ?? fields.input ?? '';
    const text = typeof given === 'string' ? given : JSON.stringify(given);
    const index = typeof fragment.index === 'number' ? fragment.index : undefined;
    const id = fragment.id || undefined;

    let call = index === undefined ? this.calls.at(-1) : this.#byIndex.get(index);
    if (!call || opensAnother(call, id, name, text)) {
      call = { id, function: { name: '', arguments: '' } };
      this.calls.push(call);
      if (index !== undefined) this.#byIndex.set(index, call);
    }
    call.id ??= id;
    if (name !== call.function.name) call.function.name += name;
    const isResent = text === call.function.arguments && isWhole(call);
    if (!isResent) call.function.arguments += text;
  }
}

export function isWhole({ function: { arguments: text } }: JoinedCall): boolean {
  return text.trimEnd().endsWith('}') && isObject(parseJson(text));
}

function opensAnother(call: JoinedCall, id: unknown, name: string, text: string): boolean {
  if (name === '' || call.function.name === '') return false;
  const hasNewId = id !== undefined && call.id !== undefined && id !== call.id;
  if (
    hasNewId &&
    (name !== call.function.name || (text === '' && call.function.arguments === '') || isWhole(call))
  )
    return true;
  if (name !== call.function.name) return call.function.arguments !== '';
  // The same name again is a repeated header, unless new arguments follow finished ones.
  const isResent = id !== undefined && text === call.function.arguments;
  return !isResent && text.startsWith('{') && isWhole(call);
}
