// What the Node clients share. A client reads jobs from standard input and writes what its caller would get.
import { createRequire } from 'node:module';
import { json } from 'node:stream/consumers';

// Standard output is for the outcomes, and some clients log to it.
console.log = console.error;

export const load = createRequire(new URL('../../../.real/clients-node/', import.meta.url));

/** Settings under which a client gets the job's reply, with no socket. */
export const answering = ({ status, contentType, body }) => ({
  apiKey: 'unused',
  baseURL: 'http://127.0.0.1/v1',
  fetch: async () =>
    new Response(Buffer.from(body, 'base64'), { status, headers: { 'content-type': contentType } }),
});

/** `readers` holds, for each API, the ways in which the client's users read a reply. */
export async function serve(readers) {
  const outcomes = [];
  for (const job of await json(process.stdin)) {
    const ofJob = [];
    for (const read of readers[job.api])
      ofJob.push(await read(job).catch((error) => ({ threw: String(error?.message ?? error) })));
    outcomes.push(ofJob);
  }
  process.stdout.write(JSON.stringify(outcomes));
}
