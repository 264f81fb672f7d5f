import { Ajv2020 } from 'ajv/dist/2020.js';
import type { JsonObject } from '../../support/json.ts';
import shapes from './shapes.schema.json' with { type: 'json' };
import { shown } from './wording.ts';

const ajv = new Ajv2020({ strict: false, allErrors: true, validateSchema: false, meta: false });

/** Names each field of `value` that does not fit one of our shapes, as a clause. */
export function shapeProblem(shape: keyof typeof shapes.$defs, value: JsonObject): string | undefined {
  const schema = shapes.$defs[shape];
  // ajv keeps what it has compiled.
  const validate = ajv.compile(schema);
  const fits: boolean = validate(value);
  if (fits) return undefined;
  const wrong = validate.errors?.map((error) => error.params.missingProperty ?? error.instancePath.slice(1));
  return Object.entries<{ description: string }>(schema.properties)
    .filter(([field]) => wrong?.includes(field))
    .map(([field, { description }]) => `${field} should be ${description} and is ${shown(value[field])}`)
    .join('; ');
}
