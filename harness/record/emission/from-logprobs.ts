import { asObject, asText, type JsonObject, objectsIn } from '../../support/json.ts';
import type { Exchange } from '../../wire/exchange.ts';
import { readReply } from '../../wire/read-reply.ts';
import type { Turn } from '../../wire/turn.ts';
import type { RawEmission } from './raw-emission.ts';

/** The emission that a reply's logprobs spell, unless they leave out something that the reply shows. */
export function fromLogprobs(exchange: Exchange, turn: Turn): RawEmission | undefined {
  const entries = readReply(exchange).events.flatMap(({ json }) => logprobsIn(asObject(json)));
  // A character that is split across tokens goes with the last of them.
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const tokens = entries.map(({ bytes, token }) =>
    Array.isArray(bytes) ? decoder.decode(Buffer.from(bytes), { stream: true }) : asText(token),
  );
  const counted = turn.usage?.completionTokens;
  // The count may include the end token.
  if (tokens.join('') === '' || (counted !== undefined && entries.length < counted - 1)) return undefined;
  if (!accountsFor(tokens.join(''), turn)) return undefined;

  // Some servers list a special token with no text.
  const hasBlanks = entries
    .slice(0, -1)
    .some(({ bytes, token }) => !token && !(Array.isArray(bytes) && bytes.length > 0));
  const exact = counted !== undefined && !hasBlanks;
  return {
    pieces: tokens.filter(Boolean),
    end: turn.finishReason === 'length' ? 'length' : 'stop',
    exact,
    provenance: `The emission is the tokens of the reply's logprobs${exact ? '' : ', which may lack some'}.`,
  };
}

/** Whether all that the turn holds could have come from this text. */
export function accountsFor(text: string, { content, reasoning, calls }: Turn): boolean {
  const isSubsequence = (part: string): boolean => {
    let at = 0;
    for (const character of part.replace(/\s+/g, '')) {
      at = text.indexOf(character, at) + 1;
      if (at === 0) return false;
    }
    return true;
  };
  return isSubsequence(content) && isSubsequence(reasoning) && calls.every(({ name }) => text.includes(name));
}

function logprobsIn(payload: JsonObject): JsonObject[] {
  if (payload.type === 'response.output_text.delta') return objectsIn(payload.logprobs);
  const parts = objectsIn(payload.output).flatMap(({ content }) => objectsIn(content));
  const choices = objectsIn(payload.choices).filter(({ index }) => !index);
  return [
    ...parts.flatMap(({ logprobs }) => objectsIn(logprobs)),
    ...choices.flatMap(({ logprobs }) => objectsIn(asObject(logprobs).content)),
  ];
}
