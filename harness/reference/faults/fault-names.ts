import { FAULTS } from './faults.ts';

export const FAULT_NAMES: readonly string[] = [...FAULTS.keys()];
