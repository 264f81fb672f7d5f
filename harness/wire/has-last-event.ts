const DONE = /^data: ?\[DONE\]/;
const LAST_OF_RESPONSES = /"type": ?"response\.(completed|incomplete|failed)"/;

/** Whether a stream, as far as it has come, holds the whole of the event that ends it in either API. */
export function hasLastEvent(body: Buffer): boolean {
  const start = body.lastIndexOf('\ndata:') + 1;
  if (start === 0) return false;
  const event = body.toString('latin1', start);
  return /\n\r?\n/.test(event) && (DONE.test(event) || LAST_OF_RESPONSES.test(event));
}
