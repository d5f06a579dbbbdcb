import { version } from "../../../package.json";
import type { Handlers } from "../http/handlers.ts";
import { openApi } from "../http/openapi.ts";
import { ACCOUNTS } from "./accounts.ts";
import { ASSIGNMENTS } from "./assignments.ts";
import { CLASSES } from "./classes.ts";
import { MARKS } from "./marks.ts";
import { PLATFORMS } from "./platforms.ts";
import { PRACTICE } from "./practice.ts";
import { QUESTIONS } from "./questions.ts";
import { RELEASING } from "./releasing.ts";
import { REVIEWS } from "./reviews.ts";
import { SUBMISSIONS } from "./submissions.ts";

/** The type checker demands one for each line of `ROUTES`. */
export const HANDLERS: Handlers = {
  health: async () => ({ version }),
  openApi: async (_, { url }) => openApi(url),
  ...ACCOUNTS,
  ...CLASSES,
  ...ASSIGNMENTS,
  ...SUBMISSIONS,
  ...PRACTICE,
  ...MARKS,
  ...REVIEWS,
  ...RELEASING,
  ...QUESTIONS,
  ...PLATFORMS,
};
