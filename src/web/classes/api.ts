// The app's client of the server, typed by the table of routes.
import { signal } from "@preact/signals";
import type { ApiError } from "../../classroom/api/common.ts";
import { refusalIn, requestOf, urlOf } from "../../classroom/api/request.ts";
import type { BodyOf, ParamsOf, QueryOf, ReplyOf, RouteName } from "../../classroom/api/routes.ts";
import { saveFile } from "../platform/files.ts";
import { ask } from "../ui/questions.tsx";

const UNREACHABLE = "The server cannot be reached. Check your connection, and try again.";

/** A refusal from the server, or `offline` if no answer of the server's came. Its message is for the user. */
export class ApiFailure extends Error {
  constructor(
    readonly code: ApiError["code"] | "offline",
    message: string,
    readonly field?: string,
  ) {
    super(message);
  }
}

/** Set when the server answers that nobody is signed in, until someone is again. */
export const isSignedOut = signal(false);

export interface Sent<Name extends RouteName> {
  readonly query?: QueryOf<Name>;
  readonly body?: BodyOf<Name> extends undefined ? Blob | FormData : BodyOf<Name>;
}

export { urlOf };

async function send<Name extends RouteName, Value>(
  name: Name,
  params: ParamsOf<Name>,
  { query, body }: Sent<Name>,
  read: (response: Response) => Promise<Value>,
): Promise<Value> {
  let refusal: ApiError | undefined;
  try {
    const response = await fetch(urlOf(name, params, query), requestOf(name, body));
    if (response.ok) return await read(response);
    refusal = await refusalIn(response);
  } catch {
    // No whole answer came.
  }
  if (!refusal) throw new ApiFailure("offline", UNREACHABLE);
  if (refusal.code === "signed-out" && name !== "signIn") isSignedOut.value = true;
  throw new ApiFailure(refusal.code, refusal.message, refusal.field);
}

/** Calls a route that answers with JSON. Throws an `ApiFailure`. */
export function call<Name extends RouteName>(name: Name, params: ParamsOf<Name>, sent: Sent<Name> = {}) {
  return send<Name, ReplyOf<Name>>(name, params, sent, (response) => response.json());
}

/** Calls a route that answers with a file. Throws an `ApiFailure`. */
export function fetchFile<Name extends RouteName>(name: Name, params: ParamsOf<Name>, sent: Sent<Name> = {}) {
  return send(name, params, sent, async (response) => {
    const [, encoded = name] =
      /filename\*=UTF-8''([^;]+)/.exec(response.headers.get("content-disposition") ?? "") ?? [];
    return { name: decodeURIComponent(encoded), content: await response.blob() };
  });
}

/** Saves the file that a route answers with. Unlike a link, it throws an `ApiFailure` if there is none. */
export async function download<Name extends RouteName>(
  name: Name,
  params: ParamsOf<Name>,
  sent: Sent<Name> = {},
): Promise<void> {
  const file = await fetchFile(name, params, sent);
  saveFile(file.name, file.content);
}

/** One file of an attempt. Its path may hold folders. */
export interface WorkFile {
  readonly path: string;
  readonly content: Blob;
}

export function formOf(files: readonly WorkFile[]): FormData {
  const form = new FormData();
  for (const { path, content } of files) form.append("file", content, path);
  return form;
}

/** Hands in, and asks first if being late may lower the mark. There is no receipt if the answer is no. */
export async function handIn(assignmentId: string, files: readonly WorkFile[]) {
  const body = formOf(files);
  try {
    return await call("handIn", { assignmentId }, { body, query: { warn: "true" } });
  } catch (error) {
    if (!(error instanceof ApiFailure && error.code === "late-warning")) throw error;
    const question = { title: "Hand in late?", yes: "Hand in late", no: "Keep my last attempt" };
    const agreed = await ask({ ...question, message: error.message });
    return agreed ? call("handIn", { assignmentId }, { body }) : undefined;
  }
}
