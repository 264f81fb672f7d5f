import { Agent } from 'undici';

const agent = new Agent();

/** Sends a Chat Completions request and drains the response, with nothing more than undici does. */
export async function post(apiBase: string, body: string): Promise<{ status: number; bytes: Buffer }> {
  const response = await agent.request({
    origin: new URL(apiBase).origin,
    path: '/v1/chat/completions',
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  return { status: response.statusCode, bytes: Buffer.from(await response.body.arrayBuffer()) };
}
