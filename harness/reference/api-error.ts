import type { JsonObject } from '../support/json.ts';

/** A failure whose message is safe to show to the client. */
export class ApiError extends Error {
  readonly status: number;
  readonly param: string | null;

  constructor(status: number, message: string, param: string | null = null) {
    super(message);
    this.name = 'ApiError';
    this.status = status;
    this.param = param;
  }

  /** Any other error may hold paths or secrets, so the client learns only that it happened. */
  static from(error: unknown): ApiError {
    return error instanceof ApiError ? error : new ApiError(500, 'The model failed to answer.');
  }

  get body(): { error: JsonObject } {
    const type = this.status < 500 ? 'invalid_request_error' : 'server_error';
    return { error: { message: this.message, type, param: this.param, code: null } };
  }
}

/** Whether the operator should hear more of this failure than the client does. */
export function hidesDetails(error: unknown): boolean {
  return !(error instanceof ApiError) || error.status >= 500;
}
