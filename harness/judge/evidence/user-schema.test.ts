import { expect, test } from 'vitest';
import { schemaViolation } from './user-schema.ts';

test('a schema of any depth is judged or passed over, and never throws', () => {
  const nested = (depth) => ({ required: ['a'], default: JSON.parse('['.repeat(depth) + ']'.repeat(depth)) });
  expect(schemaViolation(nested(10), {})).toContain('required');
  for (let depth = 500; depth < 50_000; depth = Math.ceil(depth * 1.2))
    expect(() => schemaViolation(nested(depth), {})).not.toThrow();
});
