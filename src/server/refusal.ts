import type { ApiError } from "../classroom/api/common.ts";

const STATUS: Readonly<Record<ApiError["code"], number>> = {
  "bad-request": 400,
  "signed-out": 401,
  forbidden: 403,
  closed: 403,
  "not-found": 404,
  conflict: 409,
  "late-warning": 409,
  "needs-confirming": 409,
  "too-large": 413,
  "too-many": 429,
  "server-fault": 500,
  "disk-full": 507,
};

/** Thrown to answer a request with an error. Its message is shown to the user. */
export class Refusal extends Error implements ApiError {
  readonly status: number;

  constructor(
    readonly code: ApiError["code"],
    message: string,
    readonly field?: string,
  ) {
    super(message);
    this.status = STATUS[code];
  }
}
