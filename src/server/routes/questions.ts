import { authorizeAttempt, isStaff, sightOf } from "../access.ts";
import { changeFaq, faqFor, markFaqRead } from "../asking/faq.ts";
import { answer, ask, questionsIn } from "../asking/questions.ts";
import type { Handlers } from "../http/handlers.ts";
import { Refusal } from "../refusal.ts";
import { standingOf } from "../work/deadline.ts";

export const QUESTIONS = {
  async questions(call, { db, now }) {
    const { viewer, assignment } = call;
    const { deadline } = await standingOf(db, viewer, assignment, now());
    const askers = isStaff(viewer) ? undefined : [viewer.id];
    return { questions: await questionsIn(db, assignment, sightOf(call, deadline), { askers }) };
  },

  async ask(call, services) {
    const { text, submissionId } = call.body;
    if (submissionId !== undefined) await authorizeAttempt(services.db, call, submissionId, services.now());
    return { id: await ask(services, call, { kind: "question", text, submissionId }) };
  },

  async askToLookAgain(call, services) {
    const { deadline } = await standingOf(services.db, call.viewer, call.assignment, services.now());
    if (!deadline.isReleased)
      throw new Refusal("conflict", "Your mark has not been released yet. Ask a question instead.");
    return {
      id: await ask(services, call, {
        kind: "look-again",
        text: call.body.text,
        submissionId: call.submission.id,
      }),
    };
  },

  answer: (call, services) => answer(services, call, call.params.questionId, call.body.text),

  faq: (call, services) => faqFor(services, call),

  readFaq: (call, services) => markFaqRead(services, call, call.body.upTo),

  publish: async ({ assignment, body }, services) => ({
    id: await changeFaq(services, assignment, { add: body }),
  }),

  changeFaqEntry: ({ assignment, params, body }, services) =>
    changeFaq(services, assignment, { remove: params.entryId, add: body }),

  deleteFaqEntry: ({ assignment, params }, services) =>
    changeFaq(services, assignment, { remove: params.entryId }),
} satisfies Partial<Handlers>;
