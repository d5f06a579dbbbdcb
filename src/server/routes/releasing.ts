import { modelOf } from "../../classroom/assignments/models.ts";
import { sightOf } from "../access.ts";
import type { Handlers } from "../http/handlers.ts";
import { Refusal } from "../refusal.ts";
import { acceptPreview, markAllAgain, previewOf, setPreview } from "../reviewing/mark-again.ts";
import { releaseState, setModelAnswerDate, setReleased } from "../reviewing/release.ts";
import { standingOf } from "../work/deadline.ts";
import { sourcesOf } from "../work/views.ts";

export const RELEASING = {
  releaseState: ({ assignment }, services) => releaseState(services, assignment),

  async release(call, services) {
    if (call.assignment.releasedAt === null) await setReleased(services, call, services.now());
  },

  async withdrawRelease(call, services) {
    if (call.assignment.releasedAt !== null) await setReleased(services, call, null);
  },

  setModelAnswerDate: (call, services) => setModelAnswerDate(services, call, call.body),

  async modelAnswer(call, { db, revisions, now }) {
    const model = await modelOf((await revisions.current(call.assignment)).definition);
    if (!model) throw new Refusal("not-found", "This assignment has no model answer.");
    const { deadline } = await standingOf(db, call.viewer, call.assignment, now());
    if (!sightOf(call, deadline).modelAnswer)
      throw new Refusal("closed", "The model answer has not been released to you yet.");
    return { files: sourcesOf({ sources: model.files }) };
  },

  remarking: ({ assignment }, services) => previewOf(services, assignment),

  startRemarking: async ({ assignment }, services) => ({
    queued: await setPreview(services, assignment.id, assignment.revision),
  }),

  acceptRemarking: (call, services) => acceptPreview(services, call, call.body.revision),

  discardRemarking: ({ assignment }, services) => setPreview(services, assignment.id, null),

  markOutdated: async (call, services) => ({ queued: await markAllAgain(services, call) }),
} satisfies Partial<Handlers>;
