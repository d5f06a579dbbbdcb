// Sends a program to the class's server, as a practice check or as an attempt, and waits for what the marker finds.
import { signal } from "@preact/signals";
import { isWaiting } from "../../../../classroom/api/common.ts";
import type { PracticeView } from "../../../../classroom/api/practice.ts";
import type { Receipt, SubmissionView } from "../../../../classroom/api/submissions.ts";
import { FULL_MARKS } from "../../../../classroom/marking/formula.ts";
import type { SourceFile } from "../../../../classroom/program.ts";
import { counted, listed, printable } from "../../../../core/text.ts";
import { ApiFailure, call, formOf, handIn } from "../../../classes/api.ts";
import { folderOf } from "../../../runtime/code.ts";
import { notify } from "../../../ui/notices.tsx";
import { ask, tell } from "../../../ui/questions.tsx";
import type { FileNote } from "../editor/file-editor.tsx";
import type { Project } from "../work/project.ts";
import type { Mark } from "../work/versions.ts";
import { notesOf } from "./line-notes.ts";

const FIRST_WAIT_MILLISECONDS = 400;
const LONGEST_WAIT_MILLISECONDS = 3000;

/** The last thing that was sent, and what has come of it so far. */
export interface Sent {
  readonly kind: "practice" | "hand-in";
  readonly project: Project;
  readonly receipt?: Receipt;
  readonly view?: PracticeView;
  readonly notes?: readonly FileNote[];
  readonly failure?: ApiFailure;
}

type Program = Project & { readonly given?: readonly SourceFile[] };
/** Makes the code that was sent a version. */
type Keep = (why: string, mark?: Mark) => void;

const filesOf = (program: Program) =>
  folderOf(program).map(({ path, text }) => ({ path, content: new Blob([text]) }));
const markOf = ({ correctness: score }: PracticeView) =>
  score === undefined ? undefined : { score, max: FULL_MARKS };

export class ServerMarker {
  readonly sent = signal<Sent>();
  readonly isHandingIn = signal(false);
  /** What is on screen. An attempt that is not is still followed, for its version's mark. */
  private current?: object;
  private isClosed = false;

  constructor(private readonly assignmentId: string) {}

  clear(): void {
    this.current = this.sent.value = undefined;
  }

  close(): void {
    this.isClosed = true;
    this.clear();
  }

  async practise(program: Program, keep: Keep): Promise<void> {
    const { assignmentId } = this;
    await this.send("practice", program, async (update, isShown) => {
      const first = await call("startPractice", { assignmentId }, { body: formOf(filesOf(program)) });
      const next = async () => {
        const view = await call("practice", { assignmentId });
        if (view.id === first.id) return view;
        throw new ApiFailure(
          "conflict",
          "This check was stopped, because you started one in another tab. Check again.",
        );
      };
      const view = await this.follow(first, next, update, isShown);
      if (view) keep("Checked", markOf(view));
    });
  }

  /** Asks first, since the new attempt may take the place of one that counts. */
  async handIn(program: Program, keep: Keep, onStart: () => void): Promise<void> {
    const paths = folderOf(program).map(({ path }) => printable(path));
    const message = `Your teacher gets ${counted(paths.length, "file")}: ${listed(paths)}. This makes a new attempt, which is marked with all the cases.`;
    if (!(await ask({ title: "Hand in your work?", message, yes: "Hand in now" }))) return;
    onStart();
    await this.send("hand-in", program, async (update, isShown) => {
      this.isHandingIn.value = true;
      const receipt = await handIn(this.assignmentId, filesOf(program))
        .catch((failure) => {
          // The student has gone on to something else, and must still learn of this.
          if (!isShown())
            tell("There is no receipt", `The server may not have received your work. ${failure.message}`);
          throw failure;
        })
        .finally(() => {
          this.isHandingIn.value = false;
        });
      if (!receipt) return void (isShown() && this.clear());
      update({ receipt });
      if (!isShown()) notify("Your work is handed in.");
      keep("Handed in");
      const next = (): Promise<SubmissionView> =>
        call("submission", { submissionId: receipt.id }, { query: { as: "student" } });
      const view = await this.follow({ ...receipt, status: "queued" }, next, update, () => true);
      if (view) keep("Handed in", markOf(view));
    });
  }

  private async send(
    kind: Sent["kind"],
    project: Project,
    work: (update: (news: Partial<Sent>) => void, isShown: () => boolean) => Promise<void>,
  ): Promise<void> {
    const own: Sent = { kind, project };
    const isShown = () => this.current === own;
    const update = (news: Partial<Sent>) => {
      const notes = news.view && notesOf(news.view, project.files);
      if (isShown()) this.sent.value = { ...own, ...this.sent.peek(), ...news, notes };
    };
    this.current = this.sent.value = own;
    try {
      await work(update, isShown);
    } catch (failure) {
      if (!(failure instanceof ApiFailure)) throw failure;
      update({ failure });
    }
  }

  /** Gives nothing if the result is no longer wanted. A lost connection is waited out. */
  private async follow(
    first: PracticeView,
    next: () => Promise<PracticeView>,
    update: (news: Partial<Sent>) => void,
    isWanted: () => boolean,
  ): Promise<PracticeView | undefined> {
    let view = first;
    update({ view });
    for (
      let wait = FIRST_WAIT_MILLISECONDS;
      isWaiting(view);
      wait = Math.min(wait * 1.2, LONGEST_WAIT_MILLISECONDS)
    ) {
      await new Promise((resume) => setTimeout(resume, wait));
      if (this.isClosed || !isWanted()) return undefined;
      try {
        view = await next();
        update({ view, failure: undefined });
      } catch (failure) {
        if (!(failure instanceof ApiFailure && failure.code === "offline")) throw failure;
        update({ failure });
      }
    }
    return view;
  }
}
