import assert from 'node:assert/strict';
import { TransformStream } from 'node:stream/web';
import { dialectControl } from '../../../dist/corpus/control-cases.js';
import type { Dialect } from '../../../dist/corpus/dialect.js';
import { loadDialects } from '../../../dist/corpus/load-dialects.js';
import type { ParseEvent } from '../../../dist/reference/turn-parser.js';
import type { FunctionTool } from '../../../dist/wire/chat-request.js';
import { atMost, duration, type Figure } from '../figure.ts';
import { loadPeer } from '../installed.ts';
import { inFours, longCall, parserFor } from '../long-call.ts';
import { cpuMs, sideBySide } from '../measure.ts';

const LENGTH = 100_000;
const ROUNDS = 15;
const PEER_PROTOCOLS = { hermes: 'hermesProtocol', 'qwen3-xml': 'qwen3CoderProtocol' } as const;

type PeerPart = { type: string; input?: string };
type Peer = Record<
  (typeof PEER_PROTOCOLS)[keyof typeof PEER_PROTOCOLS],
  () => { createStreamParser(options: { tools: object[] }): TransformStream<object, PeerPart> }
>;

export async function* stream(): AsyncGenerator<Figure> {
  const dialects = loadDialects();
  for (const [name, protocol] of Object.entries(PEER_PROTOCOLS)) {
    const dialect = dialects.get(name) as Dialect;
    const { value, closed } = longCall(dialect, LENGTH);
    const chunks = inFours(closed);
    const check = (calls: (string | undefined)[], who: string): void =>
      assert(
        calls.length === 1 && JSON.parse(calls[0] ?? '{}').city === value,
        `${who} lost the ${name} call`,
      );

    const [ours, empty] = await sideBySide(
      ROUNDS,
      async () => {
        const { ms, output } = await pump(chunks, parsingStream(dialect));
        check(
          output.map((event) => (event.type === 'call' ? event.call.text : undefined)),
          'The reference',
        );
        return ms;
      },
      async () => (await pump(chunks, new TransformStream({ transform(): void {} }))).ms,
    );
    const figure = { what: `${name} in a TransformStream, 100 KB`, measured: duration(ours) };
    yield { ...figure, beside: `${duration(empty)} for an empty stream`, ...atMost(ours / empty, 1.25) };

    const { library, label } = loadPeer<Peer>('ai-sdk-tool-parser', '@ai-sdk-tool/parser');
    const tools = (dialectControl(dialect).request.tools as FunctionTool[]).map(({ function: tool }) => ({
      type: 'function',
      name: tool.name,
      inputSchema: tool.parameters,
    }));
    const parts = [...chunks.map((delta) => ({ type: 'text-delta', id: 'text', delta })), { type: 'finish' }];
    const peer = await pump(parts, library[protocol]().createStreamParser({ tools }));
    check(
      peer.output.filter(({ type }) => type === 'tool-call').map(({ input }) => input),
      label,
    );
    yield { ...figure, beside: `${duration(peer.ms)} for ${label}`, ratio: ours / peer.ms };
  }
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
  input: readonly Input[],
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
