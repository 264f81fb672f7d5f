import { unknownName } from '../../support/did-you-mean.ts';
import { APIS, type ApiName } from '../../wire/apis.ts';
import type { Fault, Wrapper } from './fault.ts';
import { FAULT_NAMES } from './fault-names.ts';
import { FAULTS } from './faults.ts';
import { failing } from './wrappers/around.ts';

export function faultNamed(name: string): Fault {
  const fault = FAULTS.get(name);
  if (!fault) throw unknownName('fault', name, FAULT_NAMES);
  return fault;
}

/** Why the fault cannot show on any of these APIs, if it cannot. */
export function whyUnaffected(name: string, apis: readonly ApiName[]): string | undefined {
  const affected = faultNamed(name).apis;
  if (apis.some((api) => affected.includes(api))) return undefined;
  const places = affected.map((api) => `/v1${APIS[api].path}`);
  return `The fault ${name} affects only ${places.join(' and ')}.`;
}

/** An API that the fault does not affect refuses requests, since a correct answer there would pass for coping. */
export function seedFault(name: string): (api: ApiName) => Wrapper {
  const { wrap } = faultNamed(name);
  return (api) => {
    const refusal = whyUnaffected(name, [api]);
    return refusal ? failing(400, refusal) : wrap;
  };
}
