import { CallproofError } from '../../support/callproof-error.ts';
import { excerpt } from '../../support/excerpt.ts';
import type { Api } from '../../wire/exchange.ts';
import type { Answer } from '../http/reply.ts';
import { FAULT_NAMES } from './fault-names.ts';
import { FAULTS } from './faults.ts';

export function seedFault(name: string, answers: Record<Api, Answer>): Record<Api, Answer> {
  const fault = FAULTS.get(name);
  if (!fault)
    throw new CallproofError('usage', `Unknown fault ${excerpt(name)}. Known: ${FAULT_NAMES.join(', ')}`);
  const seeded = { ...answers };
  for (const api of fault.apis) seeded[api] = fault.wrap(answers[api]);
  return seeded;
}
