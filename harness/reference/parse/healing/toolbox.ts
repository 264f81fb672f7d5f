import { type Tool, toolName } from '../../../wire/chat-request.ts';
import type { ParsedCall } from '../../turn-parser.ts';
import type { WrittenCall } from '../framings/framing.ts';
import { readWhole } from '../text/cursor.ts';
import { readJsonArguments } from '../values/json-syntax.ts';
import { SchemaView } from '../values/schema-view.ts';
import { withPaddingKept } from '../values/typed-by-schema.ts';
import { type Members, toJson, typeOf, type Value } from '../values/value.ts';

const FREEFORM_SCHEMA = { properties: { input: { type: 'string' } }, required: ['input'] };
const WRAPPER_KEYS = ['arguments', 'parameters', 'args'];

/** The tools that may be called, and what it takes to call each. */
export class Toolbox {
  private readonly byName: ReadonlyMap<string, Tool>;

  constructor(tools: readonly Tool[]) {
    this.byName = new Map(tools.map((tool) => [toolName(tool), tool]));
  }

  get isEmpty(): boolean {
    return this.byName.size === 0;
  }

  get names(): string[] {
    return [...this.byName.keys()];
  }

  find(name: string): Tool | undefined {
    return this.byName.get(name);
  }

  schemaOf(name: string): SchemaView {
    const tool = this.find(name);
    return new SchemaView(tool?.type === 'custom' ? FREEFORM_SCHEMA : tool?.function.parameters);
  }

  argumentsText(name: string, members: Members): string {
    return toJson(withPaddingKept(members, () => this.schemaOf(name)));
  }

  /** The call that a client gets, or undefined if the name is not allowed or the arguments make no sense. */
  admit(written: WrittenCall): ParsedCall | undefined {
    const tool = this.find(written.name) ?? this.find(written.name.trim().replace(/^functions\./, ''));
    if (!tool) return undefined;
    const head = { name: toolName(tool), ...(written.id !== undefined && { id: written.id }) };
    const schema = this.schemaOf(head.name);
    const members = asMembers(written.arguments, schema);
    if (tool.type === 'function') {
      return (
        members && {
          kind: 'function',
          ...head,
          text: this.argumentsText(head.name, unwrapped(members, schema)),
        }
      );
    }
    const input = members?.size === 1 ? members.get('input') : undefined;
    const text = input ?? written.arguments;
    return typeof text === 'string' ? { kind: 'custom', ...head, text } : undefined;
  }
}

/** Arguments as a string hold escaped JSON, or else the tool's one required string. */
function asMembers(value: Value, schema: SchemaView): Members | undefined {
  if (typeof value !== 'string') return value instanceof Map ? value : undefined;
  if (value.trim() === '') return new Map();
  if (/^\s*[{[]/.test(value)) {
    const parsed = readWhole(value, readJsonArguments);
    return parsed instanceof Map ? parsed : undefined;
  }
  const [key, ...others] = schema.required;
  const fits =
    typeof key === 'string' && others.length === 0 && schema.property(key).types?.includes('string');
  return fits ? new Map([[key, value]]) : undefined;
}

/** The schema explicitly allows a key such as this with such a value, and requires no other. */
function fitsAlone(key: string, value: Value, schema: SchemaView): boolean {
  const { isUndeclared, types } = schema.property(key);
  return (
    !isUndeclared && (types?.includes(typeOf(value)) ?? true) && schema.required.every((name) => name === key)
  );
}

/** Takes the real arguments out of one that the tool does not declare. */
function unwrapped(members: Members, schema: SchemaView): Members {
  const key = WRAPPER_KEYS.find((candidate) => members.has(candidate));
  if (key === undefined || members.size > 1 || schema.declares(key)) return members;
  const value = members.get(key) ?? null;
  if (fitsAlone(key, value, schema)) return members;
  const inner = typeof value === 'string' ? readWhole(value, readJsonArguments) : value;
  return inner instanceof Map && [...inner.keys()].every((name) => schema.declares(name)) ? inner : members;
}
