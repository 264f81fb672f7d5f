import assert from 'node:assert/strict';
import { type ChildProcess, fork } from 'node:child_process';
import { Agent } from 'undici';
import { assembleChat } from '../../../dist/wire/chat/assemble-chat.js';
import { readReply } from '../../../dist/wire/read-reply.js';
import { atLeast, count, type Figure } from '../figure.ts';
import { installed } from '../installed.ts';
import { sideBySide, wallMs } from '../measure.ts';
import { post } from '../post.ts';
import type { Mock } from '../processes/mock-server.ts';

const TEXT = ''.padEnd(8000, 'The tide turns at noon. ');
// With several, a server need not wait for the client to read.
const CONNECTIONS = 4;
const REQUESTS = 10;
const ROUNDS = 7;

export async function* upstream(): AsyncGenerator<Figure> {
  installed('extra/aimock');
  const program = new URL('../processes/mock-server.js', import.meta.url);
  const servers = [fork(program, ['ours', TEXT]), fork(program, ['aimock', TEXT])] as const;
  try {
    const [ours, peer] = await Promise.all([started(servers[0]), started(servers[1])]);
    const [ourRate, peerRate] = await sideBySide(
      ROUNDS,
      () => eventsASecond(ours),
      () => eventsASecond(peer),
    );
    yield {
      what: `${ours.label}, a reply in ${count(TEXT.length / 4)} deltas`,
      measured: `${count(ourRate)} events/s`,
      beside: `${count(peerRate)} for ${peer.label}`,
      ...atLeast(ourRate / peerRate, 5),
    };
  } finally {
    for (const server of servers) server.kill();
  }
}

function started(server: ChildProcess): Promise<Mock> {
  return new Promise((resolve, reject) => {
    server.once('message', (mock) => resolve(mock as Mock));
    server.once('exit', () => reject(new Error('A mock server did not start.')));
  });
}

async function eventsASecond({ label, url, prompt }: Mock): Promise<number> {
  const request = JSON.stringify({ model: 'm', stream: true, messages: [{ role: 'user', content: prompt }] });
  const bodies: Buffer[][] = [];
  // A server may close idle connections while the other is measured.
  const agent = new Agent();
  async function ask(): Promise<void> {
    for (let sent = 0; sent < REQUESTS; sent++) bodies.push((await post(url, request, agent)).blocks);
  }
  const ms = await wallMs(() => Promise.all(Array.from({ length: CONNECTIONS }, ask)));
  await agent.close();
  let events = 0;
  for (const blocks of bodies) {
    const reply = readReply({ body: Buffer.concat(blocks) });
    assert(assembleChat(reply).choices[0]?.turn.content === TEXT, `${label} sent another text`);
    events += reply.events.length;
  }
  return (1000 * events) / ms;
}
