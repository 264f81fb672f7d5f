import type { JsonObject } from '../support/json.ts';
import { APIS, type ApiName, DEFAULT_API } from '../wire/apis.ts';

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

  bodyIn(api: ApiName = DEFAULT_API): JsonObject {
    return APIS[api].errorBody(this);
  }
}

/** Whether the operator should hear more of this failure than the client does. */
export function hidesDetails(error: unknown): boolean {
  return !(error instanceof ApiError) || error.status >= 500;
}
