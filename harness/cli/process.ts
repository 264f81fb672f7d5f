export const EXIT_CODES = { passed: 0, failed: 1, inconclusive: 2 } as const;

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

// Every signal is caught, not just the first: npm passes Ctrl-C on, so it often arrives twice.
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of STOP_SIGNALS) process.on(name, () => controller.abort());
  return controller.signal;
}
