import { getHeapStatistics } from 'node:v8';
import { createContext, Script } from 'node:vm';
import { Environment, Template } from '@huggingface/jinja';
import { CallproofError, messageOf } from './errors.ts';
import { markUses, type Node, PythonicInterpreter, type Value } from './jinja-python.ts';
import type { JsonObject } from './json.ts';

const MAX_SECONDS = 3;
const MAX_SIZE = 16 * 2 ** 20;
const MAX_HEAP_GROWTH = 256 * 2 ** 20;
// As in the sandbox of Python's Jinja.
const MAX_RANGE = 100_000;
const STEPS_BETWEEN_HEAP_CHECKS = 50_000;

/** The template went past a limit. Any other error is its own syntax error, or its refusal of the input. */
export class TemplateLimitError extends CallproofError {
  constructor(excess: string) {
    super('file', `The chat template was stopped, since it ${excess}.`);
  }
}

export type Render = (variables: JsonObject) => string;

/** The one way to run a Jinja template, which is untrusted code: its time, memory and output are bounded. */
export function compileJinja(source: string): Render {
  // Python reads every line ending as a newline. The library's parser knows no test with an argument.
  const tidy = source
    .replace(/\r\n?/g, '\n')
    .replace(/\b(is(?: not)?) sameas ?(?:\((true|false|none)\)|(true|false|none))/gi, (_all, is, a, b) =>
      `${is} ${a ?? b}`.toLowerCase(),
    );
  const uses = new Map();
  const program: Node = inTime(() => new Template(tidy).parsed);
  markUses(program, uses);
  return (variables) =>
    inTime(() => {
      const globals = new Environment();
      for (const [name, value] of Object.entries({ ...GLOBALS, ...variables })) globals.set(name, value);
      return String(new BoundedInterpreter(globals, uses).evaluate(program, globals).value);
    });
}

const GLOBALS = {
  ...{ true: true, false: false, none: null, True: true, False: false, None: null },
  raise_exception(message: unknown): never {
    throw new Error(String(message));
  },
  strftime_now: (format: unknown): string => new Template('{{ strftime_now(format) }}').render({ format }),
  range(first: number, second?: number, step = 1): number[] {
    const [start, stop] = second === undefined ? [0, first] : [first, second];
    const length = Math.max(Math.ceil((stop - start) / step), 0);
    if (length > MAX_RANGE) throw new TemplateLimitError(`asks for a range of over ${MAX_RANGE} numbers`);
    return Array.from({ length }, (_item, index) => start + index * step);
  },
};

let clock: { script: Script; context: { work?: () => unknown } } | undefined;

/** Only a script's timeout can end synchronous code that is in the middle of one long operation. */
function inTime<Result>(work: () => Result): Result {
  clock ??= { script: new Script('work()'), context: createContext({}) };
  clock.context.work = work;
  try {
    return clock.script.runInContext(clock.context, { timeout: MAX_SECONDS * 1000 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
      throw new TemplateLimitError(`ran for more than ${MAX_SECONDS} seconds`);
    // Real templates recurse without end on some schemas, in Python too. That is a refusal of the input.
    throw error instanceof RangeError && !messageOf(error).includes('stack') ? tooLarge() : error;
  } finally {
    clock.context.work = undefined;
  }
}

function tooLarge(): TemplateLimitError {
  return new TemplateLimitError(`writes more than ${MAX_SIZE / 2 ** 20} MiB`);
}

class BoundedInterpreter extends PythonicInterpreter {
  readonly #sizes = new WeakMap<object, number>();
  #steps = 0;
  #heapAtStart: number | undefined;

  override evaluate(node: Node | undefined, scope: Environment): Value {
    const value = super.evaluate(node, scope);
    const size = this.#sizeOf(value);
    if (size > MAX_SIZE) throw tooLarge();
    this.#steps += 1 + size / 1024;
    if (this.#steps > STEPS_BETWEEN_HEAP_CHECKS) this.#checkHeap();
    return value;
  }

  protected override beforeRepeating(operand: Value, args: Value[]): void {
    const factor = (arg: Value): number => (typeof arg.value === 'number' ? arg.value : this.#sizeOf(arg));
    if (this.#sizeOf(operand) * Math.max(0, ...args.map(factor)) > 4 * MAX_SIZE) throw tooLarge();
  }

  /** About its length as text, so a list that holds another twice counts it twice. */
  #sizeOf({ type, value }: Value): number {
    if (typeof value === 'string') return value.length;
    // A namespace changes, and can hold itself.
    if (typeof value !== 'object' || value === null || type === 'NamespaceValue') return 1;
    let size = this.#sizes.get(value);
    if (size === undefined) {
      size = 2;
      for (const member of (value as Value[] | Map<string, Value>).values()) size += 2 + this.#sizeOf(member);
      this.#sizes.set(value, size);
    }
    return size;
  }

  #checkHeap(): void {
    const used = getHeapStatistics().used_heap_size;
    this.#steps = 0;
    this.#heapAtStart ??= used;
    if (used - this.#heapAtStart > MAX_HEAP_GROWTH)
      throw new TemplateLimitError(`uses more than ${MAX_HEAP_GROWTH / 2 ** 20} MiB of memory`);
  }
}
