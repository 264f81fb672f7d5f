export const EXIT_CODES = { passed: 0, failed: 1, inconclusive: 2 } as const;
