import { Ajv2020, type ErrorObject, type ValidateFunction } from 'ajv/dist/2020.js';
import equal from 'ajv/dist/runtime/equal.js';
import ucs2length from 'ajv/dist/runtime/ucs2length.js';
import standalone from 'ajv/dist/standalone/index.js';
import type { DeserializationPattern, FromSchema, JSONSchema } from 'json-schema-to-ts';
import { didYouMean } from './did-you-mean.ts';
import { prebuilt } from './prebuilt.ts';

/** The type of a value that fits a schema. Fields that an open schema merely lets pass are no part of it. */
export type Fitting<
  Schema extends JSONSchema,
  Narrowed extends DeserializationPattern[] | false = false,
> = Named<FromSchema<Schema, { deserialize: Narrowed }>>;

/** The same for one entry of a schema's `$defs`. */
export type Defined<Schema extends { $defs: object }, Name extends keyof Schema['$defs'] & string> = Fitting<{
  $ref: `#/$defs/${Name}`;
  $defs: Schema['$defs'];
}>;

type NamedFields<Value> = { [Key in keyof Value as string extends Key ? never : Key]: Named<Value[Key]> };

type Named<Value> = Value extends unknown[]
  ? Named<Value[number]>[]
  : Value extends object
    ? keyof NamedFields<Value> extends never
      ? { [Key in keyof Value]: Named<Value[Key]> }
      : NamedFields<Value>
    : Value;

export type DataPath = readonly (string | number)[];

export interface SchemaProblem {
  at: DataPath;
  message: string;
}

// Optimising the generated code takes longer than it ever saves here.
const OPTIONS = {
  strict: false,
  verbose: true,
  validateSchema: false,
  addUsedSchema: false,
  code: { optimize: false },
};
/** What a validator's generated code may require. */
const RUNTIME: Record<string, unknown> = {
  'ajv/dist/runtime/equal': equal,
  'ajv/dist/runtime/ucs2length': ucs2length,
};

/** Checks values against one of our own schemas, which is compiled on first use. */
export function schemaChecker(schema: object): (value: unknown) => SchemaProblem | undefined {
  let validate: ValidateFunction | undefined;
  return (value) => {
    validate ??= validatorOf(schema);
    const error = validate(value) ? undefined : validate.errors?.[0];
    return error && describe(error);
  };
}

function validatorOf(schema: object): ValidateFunction {
  const compile = (source: boolean): [Ajv2020, ValidateFunction] => {
    const ajv = new Ajv2020({ ...OPTIONS, code: { ...OPTIONS.code, source } });
    return [ajv, ajv.compile(schema)];
  };
  const code = prebuilt(['validator', JSON.stringify(schema)], () => standalone.default(...compile(true)));
  if (code === undefined) return compile(false)[1];
  const module = {} as { exports: ValidateFunction };
  new Function('module', 'require', code)(module, (name: string) => RUNTIME[name]);
  return module.exports;
}

/** Every way in which a value misses the schema. It compiles on each call, so use it once a check has failed. */
export function allSchemaProblems(schema: object, value: unknown): SchemaProblem[] {
  const validate = new Ajv2020({ ...OPTIONS, allErrors: true }).compile(schema);
  validate(value);
  // A failed `if` only repeats that its branch failed.
  return (validate.errors ?? []).filter(({ keyword }) => keyword !== 'if').map(describe);
}

function describe(error: ErrorObject): SchemaProblem {
  const at = error.instancePath
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  const subject = at.length > 0 ? at.join('.') : 'the top level';
  if (error.keyword === 'additionalProperties') {
    const field = String(error.params.additionalProperty);
    const known = Object.keys(error.parentSchema?.properties ?? {});
    return {
      at: [...at, field],
      message: `${subject} has an unknown field "${field}".${didYouMean(field, known)} Known: ${known.join(', ')}`,
    };
  }
  if (error.keyword === 'enum') {
    const allowed = (error.params.allowedValues as unknown[]).map(String);
    const typed = typeof error.data === 'string' ? error.data : undefined;
    const suggestion =
      typed === undefined ? '' : allowed.includes(typed) ? ' Remove the quotes.' : didYouMean(typed, allowed);
    return {
      at,
      message: `${subject} must be one of: ${allowed.join(', ')}${suggestion && `.${suggestion}`}`,
    };
  }
  return { at, message: `${subject} ${error.message}` };
}
