import { showStatus } from "../io/output.ts";

const BAR_WIDTH = 30;

export function progressBar(done: number, total: number): string {
  const filled = Math.floor((BAR_WIDTH * done) / total);
  return `${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${done}/${total}`;
}

/** On a terminal, keeps one line of status on standard error while the work lasts. */
export async function withStatus<Value>(
  first: string,
  work: (show: (status: string) => void) => Promise<Value>,
): Promise<Value> {
  showStatus(first);
  try {
    return await work(showStatus);
  } finally {
    showStatus("");
  }
}
