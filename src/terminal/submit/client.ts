import type { ApiError } from "../../classroom/api/common.ts";
import { refusalIn, requestOf, urlOf } from "../../classroom/api/request.ts";
import type { BodyOf, ParamsOf, QueryOf, ReplyOf, RouteName } from "../../classroom/api/routes.ts";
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
    const request = requestOf(name, body);
    if (this.token) request.headers.set("authorization", `Bearer ${this.token}`);
    const response = await fetch(this.origin + urlOf(name, params, query), {
      ...request,
      // A password must not follow a redirect to another host.
      redirect: "error",
    }).catch((error: Error) => {
      const cause = error.cause instanceof Error ? error.cause : error;
      throw new ServerError(
        "unreachable",
        `Cannot reach ${this.origin} (${cause.message || "no connection"}).`,
      );
    });
    const reply: unknown = response.ok && (await response.json().catch(() => undefined));
    if (reply) return reply as ReplyOf<Name>;
    const refusal = await refusalIn(response);
    if (refusal) throw new ServerError(refusal.code, refusal.message);
    throw new ServerError(
      "unreachable",
      `${this.origin} did not answer as a Trovekit server does (status ${response.status}).`,
    );
  }
}
