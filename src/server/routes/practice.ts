import { LIMITS } from "../../classroom/api/common.ts";
import type { Handlers } from "../http/handlers.ts";
import { Upload } from "../http/upload.ts";
import { Refusal } from "../refusal.ts";

export const PRACTICE = {
  openCases: async (call, { practice }) => ({ source: await practice.openCases(call) }),

  async startPractice(call, { folder, practice }) {
    const upload = new Upload(folder);
    try {
      await upload.receive(call.request);
      const files = upload.files();
      if (files.reduce((sum, { bytes }) => sum + bytes.length, 0) > LIMITS.practiceBytes) {
        const most = `A practice check can have at most ${LIMITS.practiceBytes / 2 ** 20} MiB.`;
        throw new Refusal("too-large", `${most} Leave out libraries and compiled files.`);
      }
      return await practice.start(call, files);
    } finally {
      upload.close();
    }
  },

  practice: async (call, { practice }) => practice.latest(call),
} satisfies Partial<Handlers>;
