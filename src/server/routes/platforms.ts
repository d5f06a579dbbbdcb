import { makeTemporaryFolder } from "../../host/temporary-folder.ts";
import { exportOf, feedbackPagesOf } from "../class-work/exporting.ts";
import { importDownload } from "../class-work/importing.ts";
import { receiveDownload } from "../http/class-upload.ts";
import type { Handlers } from "../http/handlers.ts";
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

  async gradebook({ assignment, query }, { db, revisions }) {
    const { title, definition } = await revisions.current(assignment);
    return {
      name: `${title} marks.csv`,
      content: await gradebookOf(db, assignment, definition, query.column),
    };
  },

  async feedbackPages({ assignment }, { db, revisions }) {
    const { title } = await revisions.current(assignment);
    return {
      name: `${title} feedback.zip`,
      content: streamZip(await feedbackPagesOf(db, assignment, title)),
    };
  },

  async exportClass({ viewer }, services) {
    const { name, files } = await exportOf(services, viewer.classId);
    return { name: `${name}.zip`, content: streamZip(files) };
  },

  deleteClass: ({ viewer, body }, services) => deleteClass(services, viewer.classId, body.name),
} satisfies Partial<Handlers>;
