import { asObject, asText, isObject, objectsIn, parseJson } from '../../support/json.ts';
import { apiOfPath } from '../apis.ts';
import type { Exchange } from '../exchange.ts';

export interface HarEntry {
  /** Its place among all entries of the archive, from 1. */
  entry: number;
  /** Absent where the archive lacks the response's body, as browsers' often do for a stream. */
  exchange?: Exchange;
}

/** The exchanges of an HTTP archive that are in one of our APIs, or undefined if the file is no archive. */
export function readHar(bytes: Buffer): HarEntry[] | undefined {
  const { entries } = asObject(bytes.includes('"entries"') && asObject(parseJson(bytes.toString())).log);
  if (!Array.isArray(entries)) return undefined;
  return entries.flatMap((value: unknown, index): HarEntry | [] => {
    const [request, response] = [asObject(asObject(value).request), asObject(asObject(value).response)];
    const api = apiOfPath(asText(request.url).replace(/[?#].*/s, ''))?.api;
    if (!api || asText(request.method).toUpperCase() !== 'POST') return [];
    const { text, encoding } = asObject(response.content);
    if (asText(text) === '' || !Number(response.status)) return { entry: index + 1 };
    const sent = parseJson(asText(asObject(request.postData).text));
    const headers = objectsIn(response.headers).map(({ name, value }) => [
      asText(name).toLowerCase(),
      asText(value),
    ]);
    const exchange: Exchange = {
      api,
      request: isObject(sent) ? sent : undefined,
      status: Number(response.status),
      headers: headers.length > 0 ? Object.fromEntries(headers) : undefined,
      body: Buffer.from(asText(text), encoding === 'base64' ? 'base64' : 'utf8'),
      ending: 'saved',
    };
    return { entry: index + 1, exchange };
  });
}
