// What students are given to begin with, and the teacher's own answer, which they are not.
import { givenFiles, optional, text } from "./values.ts";

export const HANDOUT_FIELDS = {
  sheet: optional("The task sheet, in Markdown.", text),
  starter: optional("Files that students begin with.", givenFiles),
};
