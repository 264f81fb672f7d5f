import assert from 'node:assert/strict';
import { TransformStream } from 'node:stream/web';
import { dialectControl } from '../../../dist/corpus/control-cases.js';
import { type Dialect, loadDialects } from '../../../dist/corpus/dialect.js';
import type { ParseEvent } from '../../../dist/reference/turn-parser.js';
import type { FunctionTool } from '../../../dist/wire/chat-request.js';
import { atMost, duration, type Figure } from '../figure.ts';
import { loadPeer } from '../installed.ts';
import { inFours, longCall, parserFor } from '../long-call.ts';
import { cpuMs, sideBySide } from '../measure.ts';

const LENGTH = 100_000;
const ROUNDS = 15;
// The peer's time grows with the square of the length.
const PEER_PATIENCE_MS = 2000;
const PEER_PROTOCOLS: Record<string, string> = {
  hermes: 'hermesProtocol',
  'qwen3-xml': 'qwen3CoderProtocol',
};

type PeerPart = { type: string; input?: string };
type Protocol = () => { createStreamParser(options: { tools: object[] }): TransformStream<object, PeerPart> };

export async function* stream(): AsyncGenerator<Figure> {
  const dialects = loadDialects();
  const both = Object.keys(PEER_PROTOCOLS).map((name) => dialects.get(name) as Dialect);
  for (const dialect of both) {
    const chunks = inFours(longCall(dialect, LENGTH).closed);
    const [ours, empty] = await sideBySide(
      ROUNDS,
      () => timeOurs(dialect, LENGTH),
      async () => (await pump(chunks, new TransformStream({ transform(): void {} }))).ms,
    );
    yield {
      what: `${dialect.name} in a TransformStream, 100 KB`,
      measured: duration(ours),
      beside: `${duration(empty)} for an empty stream`,
      ...atMost(ours / empty, 1.2),
    };
  }
  for (const dialect of both)
    for (const length of [LENGTH / 10, LENGTH]) yield await besidePeer(dialect, length);
}

async function timeOurs(dialect: Dialect, length: number): Promise<number> {
  const { value, closed } = longCall(dialect, length);
  const { ms, output } = await pump(inFours(closed), parsingStream(dialect));
  const calls = output.map((event) => (event.type === 'call' ? event.call.text : undefined));
  assert(isOneCallWith(value, calls), `The reference lost the ${dialect.name} call`);
  return ms;
}

async function besidePeer(dialect: Dialect, length: number): Promise<Figure> {
  const { library, label } = loadPeer<Record<string, Protocol>>('ai-sdk-tool-parser', '@ai-sdk-tool/parser');
  const { value, closed } = longCall(dialect, length);
  const declared = dialectControl(dialect).request.tools as FunctionTool[];
  const tools = declared.map(({ function: { name, parameters } }) => ({
    type: 'function',
    name,
    inputSchema: parameters,
  }));
  const parts = [
    ...inFours(closed).map((delta) => ({ type: 'text-delta', id: 'text', delta })),
    { type: 'finish' },
  ];
  const protocol = library[PEER_PROTOCOLS[dialect.name] as string] as Protocol;

  const ours = await timeOurs(dialect, length);
  const figure = {
    what: `${dialect.name} in a TransformStream, ${length / 1000} KB`,
    measured: duration(ours),
  };
  let fed = 0;
  function* untilOutOfTime(): Generator<object> {
    const deadline = performance.now() + PEER_PATIENCE_MS;
    while (fed < parts.length && performance.now() < deadline) yield parts[fed++] as object;
  }
  const { ms, output } = await pump(untilOutOfTime(), protocol().createStreamParser({ tools }));
  if (fed < parts.length) {
    return {
      ...figure,
      beside: `${label} was stopped after ${duration(ms)}, ${Math.floor((100 * fed) / parts.length)}% in`,
    };
  }
  const calls = output.filter(({ type }) => type === 'tool-call').map(({ input }) => input);
  assert(isOneCallWith(value, calls), `${label} lost the ${dialect.name} call`);
  return { ...figure, beside: `${duration(ms)} for ${label}`, ratio: ours / ms };
}

function isOneCallWith(city: string, calls: (string | undefined)[]): boolean {
  return calls.length === 1 && JSON.parse(calls[0] ?? '{}').city === city;
}

function parsingStream(dialect: Dialect): TransformStream<string, ParseEvent> {
  const parser = parserFor(dialect);
  return new TransformStream({
    transform(chunk, controller): void {
      for (const event of parser.feed(chunk)) controller.enqueue(event);
    },
    flush(controller): void {
      for (const event of parser.end('stop')) controller.enqueue(event);
    },
  });
}

async function pump<Input, Output>(
  input: Iterable<Input>,
  { readable, writable }: TransformStream<Input, Output>,
): Promise<{ ms: number; output: Output[] }> {
  const output: Output[] = [];
  async function write(): Promise<void> {
    const writer = writable.getWriter();
    for (const chunk of input) await writer.write(chunk);
    await writer.close();
  }
  async function read(): Promise<void> {
    for await (const part of readable) output.push(part);
  }
  return { ms: await cpuMs(() => Promise.all([write(), read()])), output };
}
