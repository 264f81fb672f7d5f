import type { Fault } from './fault.ts';

export const FAULTS: ReadonlyMap<string, Fault> = new Map();
