import type { Readable } from 'node:stream';
import { isObject, type JsonObject, parseJson } from '../../../support/json.ts';
import { schemaChecker } from '../../../support/schema-checker.ts';
import { excerpt } from '../../../support/text.ts';
import { type ShellOptions, type ShellProcess, startShell } from '../../target/shell.ts';
import { ADAPTER_SCHEMA } from '../adapter.schema.ts';
import { AdapterFailure } from '../asking.ts';

const { $defs } = ADAPTER_SCHEMA;

/** The schema check of the reply to each operation. */
export const CHECK_REPLY = {
  describe: schemaChecker({ ...$defs.description, $defs }),
  parse: schemaChecker({ ...$defs.parsed, $defs }),
  loop: schemaChecker({ ...$defs.looped, $defs }),
};

export type Operation = keyof typeof CHECK_REPLY;

const MAX_LINE_MIB = 128;

interface Question {
  id: number;
  settle(outcome: JsonObject | AdapterFailure): void;
  /** The last line that came meanwhile and was not the reply. */
  stray?: string;
}

/** One life of an adapter's process. It is asked one thing at a time. */
export class JsonLinesChild {
  readonly #shell: ShellProcess;
  readonly #unfinishedLine: () => string;
  #question: Question | undefined;
  #asked = 0;
  #death: AdapterFailure | undefined;

  constructor(command: string, options: ShellOptions) {
    this.#shell = startShell(command, { ...options, converses: true });
    this.#unfinishedLine = readLines(this.#shell.stdout, MAX_LINE_MIB * 2 ** 20, {
      line: (text) => this.#hear(text),
      overflow: () =>
        this.#question?.settle(unusable(`the adapter wrote a line of over ${MAX_LINE_MIB} MiB`)),
    }).unfinished;
    void this.#shell.exited.then((status) => {
      this.#death = new AdapterFailure('crash', `an exit of the adapter with ${status}`);
      this.#question?.settle(this.#death);
    });
  }

  get isAlive(): boolean {
    return this.#death === undefined;
  }

  /** The last lines of its standard error, and of its stray output. */
  tail(): string {
    return this.#shell.tail();
  }

  stop(): Promise<void> {
    return this.#shell.stop();
  }

  /** Resolves with a reply that fits the ADAPTER_SCHEMA, less its id. */
  async ask(op: Operation, job: object, seconds: number): Promise<JsonObject> {
    const id = ++this.#asked;
    let timer: NodeJS.Timeout | undefined;
    const outcome = await new Promise<JsonObject | AdapterFailure>((settle) => {
      if (this.#death) return settle(this.#death);
      this.#question = { id, settle };
      timer = setTimeout(() => settle(this.#silence(id, seconds)), seconds * 1000);
      this.#shell.stdin.write(`${asciiJson({ id, op, ...job })}\n`);
    });
    clearTimeout(timer);
    this.#question = undefined;
    if (outcome instanceof AdapterFailure) throw outcome;
    const problem = CHECK_REPLY[op](outcome);
    if (problem) throw unusable(`the adapter's reply to "${op}" breaks the protocol: ${problem.message}`);
    const { id: _id, ...reply } = outcome;
    return reply;
  }

  #hear(line: string): void {
    const message = parseJson(line);
    const question = this.#question;
    if (question && isObject(message) && message.id === question.id) {
      question.settle(message);
    } else if (line.trim() !== '') {
      if (question) question.stray = line;
      this.#shell.log(line);
    }
  }

  #silence(id: number, seconds: number): AdapterFailure {
    const instead = this.#unfinishedLine() || this.#question?.stray;
    const hint = instead
      ? `. It wrote ${excerpt(instead, 200)}, but a reply is a whole line of JSON with "id": ${id}`
      : '';
    return unusable(`the adapter did not reply within ${seconds} s${hint}`);
  }
}

function unusable(reason: string): AdapterFailure {
  return new AdapterFailure('unusable', reason);
}

// Plain ASCII reads the same whatever encoding the adapter's locale gives its input.
function asciiJson(value: JsonObject): string {
  return JSON.stringify(value).replace(
    /[\u007f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Unlike readline, this ends a line at a line feed alone, and will not hold an endless one. */
export function readLines(
  input: Readable,
  maxLength: number,
  on: { line(text: string): void; overflow(): void },
): { unfinished(): string } {
  let pending = '';
  input.setEncoding('utf8').on('data', (text: string) => {
    const parts = text.split('\n');
    const rest = parts.pop() ?? '';
    for (const part of parts) {
      on.line(pending + part);
      pending = '';
    }
    pending += rest;
    if (pending.length <= maxLength) return;
    pending = '';
    on.overflow();
  });
  return { unfinished: () => pending };
}
