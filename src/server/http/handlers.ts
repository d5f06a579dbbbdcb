// What a route's handler is given. By then its access has been checked, and so have its query and its body.
import type { FastifyReply, FastifyRequest } from "fastify";
import type { DownloadType } from "../../classroom/api/route.ts";
import type { BodyOf, ParamsOf, QueryOf, ReplyOf, ROUTES, RouteName } from "../../classroom/api/routes.ts";
import type { Grant } from "../access.ts";
import type { User } from "../people/auth.ts";
import type { Services } from "../services.ts";

/** The rows that each parameter of a path leads to. */
interface RowsOf {
  classId: "viewer";
  memberId: "viewer" | "member";
  assignmentId: "viewer" | "assignment";
  submissionId: "viewer" | "assignment" | "submission";
}

export type Call<Name extends RouteName> = Pick<Grant, RowsOf[keyof ParamsOf<Name> & keyof RowsOf]> & {
  readonly user: (typeof ROUTES)[Name]["access"] extends "anyone" ? User | undefined : User;
  readonly params: ParamsOf<Name>;
  readonly query: QueryOf<Name>;
  readonly body: BodyOf<Name>;
  /** The request's cookie or token, as better-auth takes it. */
  readonly credentials: Headers;
  readonly request: FastifyRequest;
  readonly reply: FastifyReply;
};

export interface Download {
  readonly name: string;
  readonly content: Uint8Array | NodeJS.ReadableStream;
}

/** A redirect or a stream of events is sent by its handler. A route that answers `Done` has nothing to give. */
type Answer<Name extends RouteName> = (typeof ROUTES)[Name]["reply"] extends DownloadType
  ? Download
  : ReplyOf<Name> extends undefined
    ? FastifyReply
    : keyof ReplyOf<Name> extends never
      ? unknown
      : ReplyOf<Name>;

export type Handlers = {
  readonly [Name in RouteName]: (call: Call<Name>, services: Services) => Promise<Answer<Name>>;
};

/** A browser saves it, and never shows it. */
export function sendDownload(reply: FastifyReply, type: DownloadType, { name, content }: Download) {
  const safe = name.replace(/[^\p{L}\p{N}.]+/gu, "-");
  const ascii = safe.replace(/\P{ASCII}/gu, "_");
  return reply
    .header(
      "content-disposition",
      `attachment; filename="${ascii}"; filename*=UTF-8''${encodeURIComponent(safe)}`,
    )
    .type(type)
    .send(
      content instanceof Uint8Array
        ? Buffer.from(content.buffer, content.byteOffset, content.length)
        : content,
    );
}
