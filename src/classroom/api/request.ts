// How a route is called, for the app's client and the terminal's.
import * as v from "valibot";
import { ApiError } from "./common.ts";
import { addressOf, type ParamsOf, type QueryOf, ROUTES, type RouteName } from "./routes.ts";

/** The address of a route on its server, for a request, a link or a stream. */
export function urlOf<Name extends RouteName>(name: Name, params: ParamsOf<Name>, query?: QueryOf<Name>) {
  const given = Object.entries<unknown>(query ?? {}).filter(([, value]) => value !== undefined);
  const search = `${new URLSearchParams(given.map(([key, value]) => [key, `${value}`]))}`;
  return addressOf(ROUTES[name], params).path + (search && `?${search}`);
}

/** What `fetch` takes. A body is sent as JSON, unless it is a file or a form. */
export function requestOf(name: RouteName, body: unknown) {
  const { method } = addressOf(ROUTES[name]);
  const headers = new Headers();
  if (body === undefined || body instanceof Blob || body instanceof FormData)
    return { method, headers, body };
  headers.set("content-type", "application/json");
  return { method, headers, body: JSON.stringify(body) };
}

/** Why a request failed, or nothing if the answer is not a Trovekit server's. */
export async function refusalIn(response: Response): Promise<ApiError | undefined> {
  const reply: unknown = await response.json().catch(() => undefined);
  if (v.is(ApiError, reply)) return reply;
  // A proxy in front of the server has its own limit, and answers with a page.
  if (response.status !== 413) return undefined;
  return { code: "too-large", message: "This is too large for the server. Tell your teacher." };
}
