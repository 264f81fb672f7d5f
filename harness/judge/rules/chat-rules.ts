import type { ChatFacts, Rule } from '../rule.ts';
export const CHAT_RULES: readonly Rule<ChatFacts>[] = [];
