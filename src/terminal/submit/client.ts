import * as v from "valibot";
import { ApiError } from "../../classroom/api/common.ts";
import {
  addressOf,
  type BodyOf,
  type ParamsOf,
  type QueryOf,
  type ReplyOf,
  ROUTES,
  type RouteName,
} from "../../classroom/api/routes.ts";
import { ProblemError } from "../../core/problem.ts";

/** `code` is the server's, or `unreachable` where no answer of its own came back. */
export class ServerError extends ProblemError {
  constructor(
    readonly code: ApiError["code"] | "unreachable",
    message: string,
  ) {
    super({ code: "not-fetched", message });
  }
}

export const hasCode = (error: unknown, ...codes: ServerError["code"][]): error is ServerError =>
  error instanceof ServerError && codes.includes(error.code);

export class Client {
  constructor(
    readonly origin: string,
    private readonly token?: string,
  ) {}

  async call<Name extends RouteName>(
    name: Name,
    params: ParamsOf<Name>,
    { body, query }: { body?: BodyOf<Name> | FormData; query?: QueryOf<Name> } = {},
  ): Promise<ReplyOf<Name>> {
    const { method, path } = addressOf(ROUTES[name], params);
    const headers = new Headers(this.token ? { authorization: `Bearer ${this.token}` } : {});
    if (body && !(body instanceof FormData)) headers.set("content-type", "application/json");
    const response = await fetch(`${this.origin}${path}?${new URLSearchParams(query ?? {})}`, {
      method,
      headers,
      body: body instanceof FormData ? body : body && JSON.stringify(body),
      // A password must not follow a redirect to another host.
      redirect: "error",
    }).catch((error: Error) => {
      const cause = error.cause instanceof Error ? error.cause : error;
      throw new ServerError(
        "unreachable",
        `Cannot reach ${this.origin} (${cause.message || "no connection"}).`,
      );
    });
    const reply: unknown = await response.json().catch(() => undefined);
    if (response.ok && reply) return reply as ReplyOf<Name>;
    if (v.is(ApiError, reply)) throw new ServerError(reply.code, reply.message);
    throw new ServerError(
      "unreachable",
      `${this.origin} did not answer as a Trovekit server does (status ${response.status}).`,
    );
  }
}
