export type { Adapter } from '../routes/adapter/adapter.ts';
export type { ConformanceOptions } from './test-conformance.ts';
export { testConformance } from './test-conformance.ts';
