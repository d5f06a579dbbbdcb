import { LIMITS } from "../../classroom/api/common.ts";
import type { Handlers } from "../http/handlers.ts";
import { withUpload } from "../http/upload.ts";
import { Refusal } from "../refusal.ts";

export const PRACTICE = {
  openCases: async (call, { practice }) => ({ source: await practice.openCases(call) }),

  startPractice: (call, { folder, practice }) =>
    withUpload(call.request, folder, (read) => {
      const files = read();
      if (files.reduce((sum, { bytes }) => sum + bytes.length, 0) > LIMITS.practiceBytes) {
        const most = `A practice check can have at most ${LIMITS.practiceBytes / 2 ** 20} MiB.`;
        throw new Refusal("too-large", `${most} Leave out libraries and compiled files.`);
      }
      return practice.start(call, files);
    }),

  practice: async (call, { practice }) => practice.latest(call),
} satisfies Partial<Handlers>;
