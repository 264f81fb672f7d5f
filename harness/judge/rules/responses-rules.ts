import type { ResponsesFacts, Rule } from '../rule.ts';
export const RESPONSES_RULES: readonly Rule<ResponsesFacts>[] = [];
