export type { Adapter } from '../routes/adapter/adapter.ts';
export type { ConformanceOptions } from './conformance-options.ts';
export { testConformance } from './test-conformance.ts';
