import type { Route } from "../../core/solution.ts";
import { counted, formatNumber } from "../../core/text.ts";
import { isInteractive } from "../io/colour.ts";
import { showStatus, warn } from "../io/output.ts";

/** A long search's best route and bound on standard error. A quick search shows nothing. */
export class Progress {
  private best?: Route;
  private shown?: Route;
  private readonly inPlace = isInteractive(process.stderr);
  private readonly timer = setInterval(() => this.show(), this.inPlace ? 250 : 500);

  update(best: Route): void {
    this.best = best;
  }

  end(): void {
    clearInterval(this.timer);
    if (this.shown) showStatus("");
  }

  private show(): void {
    const { best } = this;
    if (!best || (best === this.shown && !this.inPlace)) return;
    this.shown = best;
    const found = `best route ${counted(best.length, "move")}, lower bound ${formatNumber(best.bound)}`;
    const line = `${(performance.now() / 1000).toFixed(1)} s: ${found}`;
    if (this.inPlace) showStatus(`${line} (Ctrl-C takes it)`);
    else warn(line);
  }
}
