import type * as v from "valibot";

/**
 * Who may call a route. The last three are about the class that the path leads to. A `member` who is a student
 * reaches only open assignments and their own attempts. `staff` are its assistants and teachers.
 */
export type Access = "anyone" | "signed-in" | "any-teacher" | "member" | "staff" | "teacher";

export const DOWNLOAD_TYPES = ["text/csv", "application/zip", "application/octet-stream"] as const;
export type DownloadType = (typeof DOWNLOAD_TYPES)[number];

export interface Route {
  /** The method and the path. */
  readonly at: `${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /api/${string}`;
  readonly access: Access;
  readonly summary: string;
  readonly query?: v.GenericSchema;
  /** The schema of JSON, or another media type. */
  readonly body?: v.GenericSchema | "text/csv" | "multipart/form-data";
  /** The names of the files in a multipart body, if they are not any number of `file`. */
  readonly parts?: readonly string[];
  readonly reply: v.GenericSchema | DownloadType | "text/event-stream" | "redirect";
  readonly status?: 201;
}
