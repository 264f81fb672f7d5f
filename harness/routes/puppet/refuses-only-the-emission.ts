import { SIGNATURE_KEY } from '../../puppet/repertoire.ts';
import type { Asker } from './ask.ts';
import type { Plan } from './plan-step.ts';

/**
 * Some servers answer a 4xx when their parser fails, which looks like a request that they do not support.
 * If the same request is served once the puppet writes plain prose, it was the emission that they refused.
 */
export async function refusesOnlyTheEmission(ask: Asker, { request, script }: Plan): Promise<boolean> {
  const twin = JSON.parse(
    JSON.stringify(request).replace(JSON.stringify(script.key).slice(1, -1), SIGNATURE_KEY),
  );
  return (await ask.chat(twin)).status === 200;
}
