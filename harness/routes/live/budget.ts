export class BudgetSpent extends Error {}

/** Bounds what a run may cost. A request is sent only if its worst case still fits. */
export class Budget {
  readonly #mostRequests: number;
  readonly #mostTokens: number;
  requests = 0;
  tokens = 0;

  constructor(mostRequests = Infinity, mostTokens = Infinity) {
    this.#mostRequests = mostRequests;
    this.#mostTokens = mostTokens;
  }

  /** Sets tokens aside for one request, and returns the function that settles what it really used. */
  reserve(worstCase: number): (used: number) => void {
    if (this.requests >= this.#mostRequests) {
      throw new BudgetSpent(`the budget of ${this.#mostRequests} requests is spent`);
    }
    if (this.tokens + worstCase > this.#mostTokens) {
      throw new BudgetSpent(`another request might go over the budget of ${this.#mostTokens} tokens`);
    }
    this.requests++;
    this.tokens += worstCase;
    return (used) => {
      this.tokens += used - worstCase;
    };
  }
}
