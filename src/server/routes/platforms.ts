import { makeTemporaryFolder } from "../../host/temporary-folder.ts";
import { exportOf, feedbackPagesOf } from "../class-work/exporting.ts";
import { importDownload } from "../class-work/importing.ts";
import { receiveDownload } from "../http/class-upload.ts";
import { type Handlers, sendDownload } from "../http/handlers.ts";
import { streamZip } from "../http/zip.ts";
import { deleteClass } from "../people/delete-class.ts";
import { gradebookOf } from "../work/class-table.ts";

export const PLATFORMS = {
  async importDownload(call, services) {
    const folder = makeTemporaryFolder("trove-import-");
    try {
      return await importDownload(services, call, await receiveDownload(call.request, folder.path));
    } finally {
      folder.close();
    }
  },

  async gradebook({ assignment, query, reply }, { db, revisions }) {
    const { title, definition } = await revisions.current(assignment);
    return sendDownload(
      reply,
      `${title} marks.csv`,
      "text/csv",
      await gradebookOf(db, assignment, definition, query.column),
    );
  },

  async feedbackPages({ assignment, reply }, { db, revisions }) {
    const { title } = await revisions.current(assignment);
    return sendDownload(
      reply,
      `${title} feedback.zip`,
      "application/zip",
      streamZip(await feedbackPagesOf(db, assignment, title)),
    );
  },

  async exportClass({ viewer, reply }, services) {
    const { name, files } = await exportOf(services, viewer.classId);
    return sendDownload(reply, `${name}.zip`, "application/zip", streamZip(files));
  },

  async deleteClass({ viewer, body }, services) {
    await deleteClass(services, viewer.classId, body.name);
    return {};
  },
} satisfies Partial<Handlers>;
