const MAX_TRAILING_SPACE = 8;

/** Drops an end-of-turn token, but only as the last thing written: anywhere else it is text. */
export class EndTokenFilter {
  private readonly tokens: readonly string[];
  private readonly window: number;
  private readonly initials: number[];
  private held = '';

  constructor(tokens: readonly string[]) {
    this.tokens = tokens;
    this.initials = [...new Set(tokens.map((token) => token.charCodeAt(0)))];
    this.window = Math.max(0, ...tokens.map((token) => token.length + MAX_TRAILING_SPACE));
  }

  feed(chunk: string): string {
    const text = this.held + chunk;
    let cut = Math.max(0, text.length - this.window);
    while (cut < text.length && !(this.initials.includes(text.charCodeAt(cut)) && this.mayEndAt(text, cut)))
      cut++;
    this.held = text.slice(cut);
    return text.slice(0, cut);
  }

  end(): string {
    return this.tokens.includes(this.held.trimEnd()) ? '' : this.held;
  }

  private mayEndAt(text: string, at: number): boolean {
    const rest = text.slice(at);
    return this.tokens.some(
      (token) =>
        token.startsWith(rest) ||
        (rest.trimEnd() === token && rest.length <= token.length + MAX_TRAILING_SPACE),
    );
  }
}
