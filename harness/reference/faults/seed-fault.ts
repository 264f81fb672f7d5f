import { unknownName } from '../../support/did-you-mean.ts';
import { API_NAMES, type ApiName } from '../../wire/apis.ts';
import type { Answer } from '../http/reply.ts';
import type { Fault } from './fault.ts';
import { FAULT_NAMES } from './fault-names.ts';
import { FAULTS } from './faults.ts';
import { failing } from './wrappers/around.ts';

const PATHS: Record<ApiName, string> = { chat: '/v1/chat/completions', responses: '/v1/responses' };

export function faultNamed(name: string): Fault {
  const fault = FAULTS.get(name);
  if (!fault) throw unknownName('fault', name, FAULT_NAMES);
  return fault;
}

/** An API that the fault does not affect refuses requests, since a correct answer there would pass for coping. */
export function seedFault(name: string, answers: Record<ApiName, Answer>): Record<ApiName, Answer> {
  const fault = faultNamed(name);
  const seeded = { ...answers };
  for (const api of API_NAMES) {
    const mismatch = whyFaultMisses(name, api);
    seeded[api] = (mismatch ? failing(400, mismatch) : fault.wrap)(answers[api]);
  }
  return seeded;
}

/** What to do instead, if the fault would change nothing on this API. */
function whyFaultMisses(name: string, api: ApiName): string | undefined {
  const apis = FAULTS.get(name)?.apis ?? API_NAMES;
  const [affected] = apis;
  if (!affected || apis.includes(api)) return undefined;
  return `The fault ${name} affects only ${PATHS[affected]}. Run it with --api ${affected}`;
}
