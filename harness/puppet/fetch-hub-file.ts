import { CallproofError, messageOf } from '../support/errors.ts';

const TIMEOUT_MS = 120_000;

/** One text file of a Hugging Face repository, or undefined when it has none of that name. */
export async function fetchHubFile(
  repository: string,
  name: string,
  maxBytes: number,
): Promise<string | undefined> {
  const { HF_ENDPOINT, HF_TOKEN } = process.env;
  const hub = (HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
  try {
    // fetch drops the token when a redirect leaves the hub.
    const response = await fetch(`${hub}/${repository}/resolve/main/${name}`, {
      headers: HF_TOKEN ? { authorization: `Bearer ${HF_TOKEN}` } : {},
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) {
      await response.body?.cancel();
      if (response.status === 404) return undefined;
      throw new Error(`HTTP ${response.status}`);
    }
    const blocks: Uint8Array[] = [];
    let size = 0;
    for await (const block of response.body ?? []) {
      size += block.length;
      if (size > maxBytes) throw new Error(`larger than the limit of ${maxBytes / 2 ** 20} MiB`);
      blocks.push(block);
    }
    return Buffer.concat(blocks).toString();
  } catch (error) {
    const reason = HF_TOKEN ? messageOf(error).replaceAll(HF_TOKEN.trim(), '…') : messageOf(error);
    throw new CallproofError(
      'setup',
      `Cannot fetch ${name} of ${repository} (${reason}). Check the id, set HF_TOKEN if the model is gated, or pass a local folder to --like.`,
    );
  }
}
