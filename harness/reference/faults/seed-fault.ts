import { unknownName } from '../../support/did-you-mean.ts';
import { APIS, type ApiName, DEFAULT_API } from '../../wire/apis.ts';
import type { Fault, Wrapper } from './fault.ts';
import { FAULT_NAMES } from './fault-names.ts';
import { FAULTS } from './faults.ts';
import { failing } from './wrappers/around.ts';

export function faultNamed(name: string): Fault {
  const fault = FAULTS.get(name);
  if (!fault) throw unknownName('fault', name, FAULT_NAMES);
  return fault;
}

/** An API that the fault does not affect refuses requests, since a correct answer there would pass for coping. */
export function seedFault(name: string): (api: ApiName) => Wrapper {
  const { apis, wrap } = faultNamed(name);
  const [affected = DEFAULT_API] = apis;
  const advice = `The fault ${name} affects only /v1${APIS[affected].path}. Run it with --api ${affected}`;
  return (api) => (apis.includes(api) ? wrap : failing(400, advice));
}
