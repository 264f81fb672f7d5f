import type { Persona } from '../../puppet/persona.ts';
import { SIGNATURE, SIGNATURE_KEY } from '../../puppet/repertoire.ts';
import { DERAILED } from '../../puppet/script.ts';
import { CallproofError } from '../../support/callproof-error.ts';
import { excerpt } from '../../support/excerpt.ts';
import { otherBaseHint } from '../../wire/api-base.ts';
import type { Endpoint } from '../../wire/send-request.ts';
import { createAsker, valueAt } from './ask.ts';
import { DERAIL_HINT } from './delivery-of.ts';
import { type PuppetSettings, thinkingFields } from './puppet-settings.ts';

// This is a server's first request, for which it may have to load the model.
const PATIENCE = 4;
const MAX_TOKENS = 64;

export interface Signature {
  text: string;
  /** `dialect/profile`. */
  persona: string;
}

/** Asks the loaded model which puppet it is. */
export async function readSignature(
  endpoint: Endpoint,
  model: string,
  settings: PuppetSettings,
  persona: Persona | undefined,
  signal: AbortSignal,
): Promise<Signature> {
  const reply = await createAsker({ ...endpoint, idleMs: endpoint.idleMs * PATIENCE }, signal).chat({
    model,
    messages: [{ role: 'user', content: SIGNATURE_KEY }],
    temperature: 0,
    max_tokens: MAX_TOKENS,
    ...thinkingFields(settings, persona, false),
  });
  // Wherever a parser has put it, and however the JSON was escaped.
  const match = SIGNATURE.exec(reply.json === undefined ? reply.text : JSON.stringify(reply.json));
  if (match) return { text: match[0], persona: match.groups?.persona ?? '' };

  const fail = (message: string): CallproofError => new CallproofError('setup', message);
  if (reply.status === undefined)
    throw fail(`The server did not answer: ${reply.text}. Check that it runs, and --url.`);
  if (reply.status >= 300) {
    throw fail(
      `The server refused a plain request with HTTP ${reply.status}: ${excerpt(reply.text, 300)}. Check --model, and that --url is its API base (most end in /v1).${otherBaseHint(endpoint.url, reply.status, '--url')}`,
    );
  }
  // With a blurred clock it may never get past its first word.
  if (reply.text.includes(DERAILED) || reply.text.includes('PuppetPuppet')) {
    throw fail(
      `The puppet is loaded but cannot follow a script. ${DERAIL_HINT} Its chat template must show the user's message once.`,
    );
  }
  const said = valueAt(reply.json, 'choices.0.message.content');
  throw fail(
    `The model "${model}" is not a puppet: it answered ${excerpt(typeof said === 'string' ? said : reply.text)}. Load one that \`callproof puppet\` wrote, and name it with --model.`,
  );
}
