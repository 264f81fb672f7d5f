import { finished } from 'node:stream/promises';
import { Agent } from 'undici';

const sharedAgent = new Agent();

/** Sends a Chat Completions request and drains the response, with nothing more than undici does. */
export async function post(
  apiBase: string,
  body: string,
  agent: Agent = sharedAgent,
): Promise<{ status: number; blocks: Buffer[] }> {
  const response = await agent.request({
    origin: new URL(apiBase).origin,
    path: '/v1/chat/completions',
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  const blocks: Buffer[] = [];
  await finished(response.body.on('data', (block: Buffer) => blocks.push(block)));
  return { status: response.statusCode, blocks };
}
