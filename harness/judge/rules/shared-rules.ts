import type { Rule } from '../rule.ts';
export const SHARED_RULES: readonly Rule[] = [];
