import { setTimeout as sleep } from "node:timers/promises";
import { isWaiting } from "../../classroom/api/common.ts";
import type { Receipt, SubmissionView } from "../../classroom/api/submissions.ts";
import { usageError } from "../../core/problem.ts";
import { counted, quote } from "../../core/text.ts";
import { print, printJson, showStatus, warn, withStatus } from "../io/output.ts";
import { type Client, hasCode, ServerError } from "./client.ts";
import { gather } from "./gather.ts";
import { ask, signIn } from "./sign-in.ts";

interface SubmitOptions {
  readonly login?: string;
  readonly late?: boolean;
  readonly wait: boolean;
  readonly json?: boolean;
}

/** Those at the front of the queue ask often, and a long queue adds little to the server's load. */
const MILLISECONDS_A_PLACE = 200;
const LONGEST_PAUSE = 5000;
const MOST_FAILURES_IN_A_ROW = 12;

/** The address of the assignment's page, or that of its route in the API. */
function readAddress(text: string): { origin: string; assignmentId: string } {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const assignmentId = url && /\/assignments\/([\w-]+)/.exec(url.pathname + url.hash)?.[1];
  if (url && assignmentId && /^https?:$/.test(url.protocol)) return { origin: url.origin, assignmentId };
  throw usageError(
    `${quote(text, 200)} is not the address of an assignment. Copy it from the assignment's page, and put it in quotes.`,
  );
}

async function handIn(
  client: Client,
  assignmentId: string,
  body: FormData,
  isSure = false,
): Promise<Receipt> {
  try {
    const query = { warn: isSure ? "false" : "true" } as const;
    return await withStatus("Sending…", () => client.call("handIn", { assignmentId }, { body, query }));
  } catch (error) {
    if (hasCode(error, "unreachable"))
      throw new ServerError(error.code, `${error.message} There is no receipt, so hand in again.`);
    if (!hasCode(error, "late-warning")) throw error;
    if (!process.stdin.isTTY)
      throw usageError(`${error.message} Nothing was handed in. To hand in anyway, add --late.`);
    warn(error.message);
    if (!/^y(es)?$/i.test((await ask("Hand in anyway? (y/N) ")).trim()))
      throw usageError("Nothing was handed in.");
    return handIn(client, assignmentId, body, true);
  }
}

/** It outlasts a restart of the server. */
async function waitForReport(client: Client, submissionId: string): Promise<SubmissionView> {
  for (let failures = 0; ; ) {
    try {
      const view = await client.call("submission", { submissionId });
      if (!isWaiting(view)) return view;
      failures = 0;
      showStatus(view.place ? `Number ${view.place} in the queue…` : "Marking…");
      await sleep(Math.min(LONGEST_PAUSE, MILLISECONDS_A_PLACE * (view.place ?? 1)));
    } catch (error) {
      if (!hasCode(error, "unreachable", "server-fault", "too-many")) throw error;
      if (++failures > MOST_FAILURES_IN_A_ROW)
        throw new ServerError(
          error.code,
          `${error.message} Your work is handed in, and its report will be on the assignment's page.`,
        );
      await sleep(LONGEST_PAUSE);
    }
  }
}

export async function run(address: string, paths: readonly string[], options: SubmitOptions): Promise<void> {
  const { origin, assignmentId } = readAddress(address);
  const form = await gather(paths.length > 0 ? paths : ["."]);
  const { client, name } = await signIn(origin, options.login);
  const { title } = await client.call("assignment", { assignmentId });
  const receipt = await handIn(client, assignmentId, form, options.late);

  const time = new Date(receipt.receivedAt).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "long",
  });
  const late = receipt.daysLate > 0 ? `, ${counted(receipt.daysLate, "day")} late` : "";
  const files = counted(form.getAll("file").length, "file");
  (options.json ? warn : print)(
    `${name} handed in ${files} for ${title} on ${time}${late}.`,
    `Receipt: ${receipt.id}`,
  );
  if (!options.wait) return options.json ? printJson(receipt) : undefined;

  const view = await withStatus("Marking…", () => waitForReport(client, receipt.id));
  if (options.json) return printJson(view);
  print("", ...(view.text ?? "").split("\n"));
  if (view.heldBack)
    print(
      `Your mark will also count ${counted(view.heldBack, "hidden case")}, which this report leaves out.`,
    );
}
