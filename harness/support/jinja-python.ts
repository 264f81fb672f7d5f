import { Environment, Interpreter } from '@huggingface/jinja';
import { isObject, sameJson } from './json.ts';

/** A value inside the interpreter. Lists hold an array of these, and mappings a Map. */
export interface Value {
  type: string;
  value: unknown;
  builtins?: ReadonlyMap<unknown, Value>;
}

/** A node of a parsed template, with the fields of those kinds that are handled here. */
export interface Node {
  type: string;
  value?: unknown;
  operand?: Node;
  filter?: Node;
  test?: Node;
  negate?: boolean;
  callee?: Node;
  args?: Node[];
  object?: Node;
  property?: Node;
  computed?: boolean;
  operator?: { value: string };
  left?: Node;
  right?: Node;
}

const toValue = (plain: unknown): Value => new Environment().set('value', plain);
const known = (value: Value): Node => ({ type: 'Known', value });
const isString = (value: unknown): value is string => typeof value === 'string';

function plainOf({ value }: Value): unknown {
  if (value instanceof Map) return Object.fromEntries([...value].map(([key, one]) => [key, plainOf(one)]));
  return Array.isArray(value) ? value.map(plainOf) : value;
}

/** Python's `str`. */
function str(value: Value): string {
  if (isString(value.value) || typeof value.value === 'number') return String(value);
  return value.type === 'UndefinedValue' ? '' : repr(value.type === 'NullValue' ? null : plainOf(value));
}

const ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

function repr(value: unknown): string {
  if (value === null || value === undefined) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (Array.isArray(value)) return `[${value.map(repr).join(', ')}]`;
  if (isObject(value)) {
    const members = Object.entries(value).map(([key, member]) => `${repr(key)}: ${repr(member)}`);
    return `{${members.join(', ')}}`;
  }
  if (!isString(value)) return String(value);
  const quote = value.includes("'") && !value.includes('"') ? '"' : "'";
  const escaped = value.replace(/[\\'"\p{C}]|[^ \P{Z}]/gu, (character) => {
    if (`\\'"`.includes(character)) return `\\${quote}`.includes(character) ? `\\${character}` : character;
    const code = character.codePointAt(0) ?? 0;
    const [letter, digits] = code < 0x100 ? ['x', 2] : code < 0x10000 ? ['u', 4] : ['U', 8];
    return ESCAPES[character] ?? `\\${letter}${code.toString(16).padStart(digits, '0')}`;
  });
  return quote + escaped + quote;
}

function strip(text: string, characters: unknown, fromStart: boolean, fromEnd: boolean): string {
  const goes = (at: number): boolean =>
    isString(characters) ? characters.includes(text.charAt(at)) : text.charAt(at).trim() === '';
  let [start, end] = [0, text.length];
  while (fromStart && start < end && goes(start)) start++;
  while (fromEnd && end > start && goes(end - 1)) end--;
  return text.slice(start, end);
}

const listOf = (value: Value): Value[] => (Array.isArray(value.value) ? value.value : []);

const STRING_METHODS = new Map<unknown, (text: string, args: Value[]) => unknown>([
  ['strip', (text, [characters]) => strip(text, characters?.value, true, true)],
  ['lstrip', (text, [characters]) => strip(text, characters?.value, true, false)],
  ['rstrip', (text, [characters]) => strip(text, characters?.value, false, true)],
  ['find', (text, [part]) => text.indexOf(String(part))],
  ['join', (text, [list]) => (list ? listOf(list).map(str).join(text) : '')],
  [
    'format',
    (text, args) => text.replace(/\{\{|\}\}|\{\}/g, (mark) => (mark === '{}' ? next(args) : mark.charAt(0))),
  ],
]);

function next(args: Value[]): string {
  return str(args.shift() ?? toValue(undefined));
}

/** Python's `%`, for the forms that need no width or precision. */
function interpolate(text: string, [...args]: Value[]): string {
  return text.replace(/%[sd%]/g, (mark) => (mark === '%%' ? '%' : next(args)));
}

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&#34;',
  "'": '&#39;',
};

function escapeHtml(operand: Value): string {
  return str(operand).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

function sortedByNumber(operand: Value): unknown {
  const members = operand.value instanceof Map ? [...operand.value] : [];
  if (typeof members[0]?.[0] !== 'number') return undefined;
  return members.sort(([a], [b]) => a - b).map(([key, member]) => [key, plainOf(member)]);
}

/** Each gives undefined where the library already does as Python does. */
const FILTERS = new Map<unknown, (operand: Value, args: Value[]) => unknown>([
  ['string', str],
  ['trim', (operand, [characters]) => strip(str(operand), characters?.value, true, true)],
  ['upper', (operand) => str(operand).toUpperCase()],
  ['lower', (operand) => str(operand).toLowerCase()],
  ['length', ({ type }) => (type === 'UndefinedValue' ? 0 : undefined)],
  ['items', ({ type }) => (type === 'UndefinedValue' ? [] : undefined)],
  [
    'list',
    ({ value }) => (value instanceof Map ? [...value.keys()] : isString(value) ? [...value] : undefined),
  ],
  ['dictsort', sortedByNumber],
  ['escape', escapeHtml],
  ['e', escapeHtml],
  ['format', (operand, args) => interpolate(str(operand), args)],
  ['from_json', (operand) => JSON.parse(str(operand))],
  ['min', (operand) => Math.min(...listOf(operand).map(Number))],
  ['max', (operand) => Math.max(...listOf(operand).map(Number))],
]);

const TESTS = new Map<unknown, (operand: Value) => boolean>([
  ['float', ({ type }) => type === 'FloatValue'],
  ['number', ({ value }) => typeof value === 'number' || typeof value === 'boolean'],
  ['iterable', ({ type, value }) => type === 'UndefinedValue' || isString(value) || value instanceof Object],
]);

const STATEMENTS = new Set(['StringLiteral', 'If', 'For', 'Set', 'Comment', 'Macro', 'Break', 'Continue']);

/** Marks the nodes whose values are printed or looped over, which the library treats as JavaScript would. */
export function markUses(parent: object, uses: Map<unknown, 'printed' | 'looped'>): void {
  const { body = [], alternate = [], defaultBlock = [], iterable } = parent as Record<string, Node[]>;
  if (iterable) uses.set(iterable, 'looped');
  for (const node of [...body, ...alternate, ...defaultBlock]) {
    if (!STATEMENTS.has(node.type)) uses.set(node, 'printed');
    markUses(node, uses);
  }
}

/**
 * Models are trained on what Python's Jinja renders, and the library departs from that where it matters to a
 * call: `True`, `None` and `['a']` as text, `strip` with characters, and `==` between types.
 */
export class PythonicInterpreter extends Interpreter {
  readonly #uses: ReadonlyMap<unknown, string>;

  constructor(globals: Environment, uses: ReadonlyMap<unknown, string>) {
    super(globals);
    this.#uses = uses;
  }

  /** Called before an operation that can repeat `args` once for each part of `operand`. */
  protected beforeRepeating(_operand: Value, _args: Value[]): void {}

  evaluate(node: Node | undefined, scope: Environment): Value {
    const value = this.#compute(node, scope);
    const use = this.#uses.get(node);
    if (use === 'printed') return isString(value.value) ? value : toValue(str(value));
    if (use === 'looped' && value.type === 'UndefinedValue') return toValue([]);
    return use === 'looped' && isString(value.value) ? toValue([...value.value]) : value;
  }

  #compute(node: Node | undefined, scope: Environment): Value {
    if (node?.type === 'Known') return node.value as Value;
    if (node?.type === 'FilterExpression') return this.#filter(node, scope);
    if (node?.type === 'CallExpression' && node.callee?.object) return this.#method(node, node.callee, scope);
    if (node?.computed && node.property?.type !== 'SliceExpression') return this.#subscript(node, scope);
    if (node?.type === 'BinaryExpression') return this.#binary(node, scope);
    if (node?.type === 'ObjectLiteral') return this.#mapping(node, scope);
    const test = node?.type === 'TestExpression' && TESTS.get(node.test?.value);
    if (test) return toValue(test(this.evaluate(node.operand, scope)) !== node.negate);
    return super.evaluate(node, scope);
  }

  #arguments(name: unknown, operand: Value, nodes: Node[] = [], scope: Environment): Value[] {
    const repeats = ['replace', 'join', 'indent', 'tojson', 'format'].includes(String(name));
    if (!repeats && !FILTERS.has(name) && !STRING_METHODS.has(name)) return [];
    const args = nodes.map((node) =>
      this.evaluate(node.type === 'KeywordArgumentExpression' ? (node.value as Node) : node, scope),
    );
    if (repeats) this.beforeRepeating(operand, args);
    return args;
  }

  #filter(node: Node, scope: Environment): Value {
    const name = (node.filter?.callee ?? node.filter)?.value;
    const operand = this.evaluate(node.operand, scope);
    const args = this.#arguments(name, operand, node.filter?.args, scope);
    const own = FILTERS.get(name)?.(operand, args);
    return own === undefined ? super.evaluate({ ...node, operand: known(operand) }, scope) : toValue(own);
  }

  #method(node: Node, callee: Node, scope: Environment): Value {
    const name = callee.property?.value;
    const object = this.evaluate(callee.object, scope);
    const args = this.#arguments(name, object, node.args, scope);
    const own = isString(object.value) ? STRING_METHODS.get(name)?.(object.value, args) : undefined;
    if (own !== undefined) return toValue(own);
    // A mapping's method wins over its key of the same name, such as the `items` of a schema.
    const method = object.value instanceof Map ? object.builtins?.get(name) : undefined;
    if (method) return super.evaluate({ ...node, callee: known(method) }, scope);
    return super.evaluate({ ...node, callee: { ...callee, object: known(object) } }, scope);
  }

  /** A key of a type that the library refuses is merely one that the mapping lacks. */
  #subscript(node: Node, scope: Environment): Value {
    const [object, key] = [this.evaluate(node.object, scope), this.evaluate(node.property, scope)];
    if (object.value instanceof Map && !isString(key.value))
      return object.value.get(key.value) ?? toValue(undefined);
    return super.evaluate({ ...node, object: known(object), property: known(key) }, scope);
  }

  #binary(node: Node, scope: Environment): Value {
    const operator = node.operator?.value ?? '';
    if (operator === 'and' || operator === 'or') return super.evaluate(node, scope);
    const [left, right] = [this.evaluate(node.left, scope), this.evaluate(node.right, scope)];
    if (operator === '~') return toValue(str(left) + str(right));
    if (operator === '==' || operator === '!=') return toValue(areEqual(left, right) === (operator === '=='));
    if (operator.endsWith('in') && Array.isArray(right.value))
      return toValue(listOf(right).some((item) => areEqual(left, item)) === (operator === 'in'));
    if (operator.endsWith('in') && right.value instanceof Map)
      return toValue(right.value.has(left.value) === (operator === 'in'));
    if (operator === '+' && [left, right].some(({ value }) => value instanceof Map))
      throw new Error('a mapping cannot be added to anything');
    if (operator === '%' && isString(left.value)) {
      const args = right.type === 'TupleValue' ? listOf(right) : [right];
      this.beforeRepeating(left, args);
      return toValue(interpolate(left.value, args));
    }
    if (operator === '*' && isString(left.value)) {
      this.beforeRepeating(left, [right]);
      return toValue(left.value.repeat(Math.max(Number(right.value), 0)));
    }
    return super.evaluate({ ...node, left: known(left), right: known(right) }, scope);
  }

  /** The library takes no number for a key. */
  #mapping(node: Node, scope: Environment): Value {
    const members = [...(node.value as Map<Node, Node>)].map(
      ([key, member]) => [this.evaluate(key, scope).value, this.evaluate(member, scope)] as const,
    );
    return Object.assign(toValue({}), { value: new Map(members) });
  }
}

function areEqual(left: Value, right: Value): boolean {
  if (left.value === undefined || right.value === undefined) return left.type === right.type;
  return sameJson(plainOf(left), plainOf(right));
}
