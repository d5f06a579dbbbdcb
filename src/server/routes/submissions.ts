import { posix } from "node:path";
import { PassThrough } from "node:stream";
import type { LiveEvent } from "../../classroom/api/submissions.ts";
import { isStaff, notFound } from "../access.ts";
import { rowById } from "../database/rows.ts";
import type { Handlers } from "../http/handlers.ts";
import { withUpload } from "../http/upload.ts";
import { zipOf } from "../http/zip.ts";
import { Refusal } from "../refusal.ts";
import { handIn } from "../work/hand-in.ts";
import { filesOf } from "../work/to-mark.ts";
import { openAttempt, sourcesOf, submissionView } from "../work/views.ts";

const MOST_STREAMS = 20;
/** Shorter than a proxy's usual patience with a silent connection. */
const HEARTBEAT_MILLISECONDS = 25_000;
/** A stream then ends and the browser opens another, which has its access checked again. */
const STREAM_MILLISECONDS = 10 * 60_000;
const MOST_UNSENT_BYTES = 2 ** 18;

export const SUBMISSIONS = {
  handIn: (call, services) =>
    withUpload(call.request, services.folder, async (files) => {
      const arrival = { receivedAt: services.now(), files, warn: call.query.warn === "true" };
      // An upload can take minutes, in which the deadline, the file or the release may have changed.
      const assignment = await rowById(services.db, "assignment", call.assignment.id, notFound);
      return handIn(services, { viewer: call.viewer, assignment }, arrival);
    }),

  submission: async (call, services) =>
    submissionView(services, await openAttempt(services, call, call.query.as)),

  async files({ submission: { id, receivedAt } }, { db }) {
    return { name: `attempt-${receivedAt.slice(0, 19)}.zip`, content: zipOf(await filesOf(db, id)) };
  },

  sources: async (call, services) => ({ sources: sourcesOf((await openAttempt(services, call)).whole) }),

  async writtenReport(call, services) {
    const { file, base64 } = (await openAttempt(services, call)).whole?.report ?? {};
    if (file === undefined) throw new Refusal("not-found", "No report was found in this attempt.");
    if (base64 === undefined)
      throw new Refusal(
        "not-found",
        "The report is too large to download separately. Download the attempt's files instead.",
      );
    return { name: `report${posix.extname(file)}`, content: Buffer.from(base64, "base64") };
  },

  async events({ viewer, assignment, reply }, { live }) {
    if (live.countFor(assignment.id, viewer.id) >= MOST_STREAMS)
      throw new Refusal("too-many", "This assignment is open in too many tabs. Close some of them.");
    const stream = new PassThrough();
    function write(text: string): void {
      // A client that has stopped reading is dropped, and catches up when it connects again.
      if (stream.writableLength > MOST_UNSENT_BYTES) reply.raw.destroy();
      else if (stream.writable) stream.write(`${text}\n\n`);
    }
    const send = (event: LiveEvent) => write(`data: ${JSON.stringify(event)}`);
    const stopListening = live.listen(assignment.id, { memberId: viewer.id, seesAll: isStaff(viewer), send });
    const heartbeat = setInterval(() => write(":"), HEARTBEAT_MILLISECONDS);
    const ending = setTimeout(() => stream.end(), STREAM_MILLISECONDS);
    stream.once("close", () => {
      stopListening();
      clearInterval(heartbeat);
      clearTimeout(ending);
    });
    send({ type: "changed" });
    return reply.type("text/event-stream").header("x-accel-buffering", "no").send(stream);
  },
} satisfies Partial<Handlers>;
