/** Which assignments are being compared now, and why the last try failed. A restart forgets both. */
export class Comparisons {
  private readonly running = new Set<string>();
  private readonly errors = new Map<string, string>();

  stateOf(assignmentId: string): { state: "running" | "failed"; error?: string } | undefined {
    if (this.running.has(assignmentId)) return { state: "running" };
    const error = this.errors.get(assignmentId);
    return error === undefined ? undefined : { state: "failed", error };
  }

  /** Does nothing if this assignment is being compared already. It never rejects. */
  async run(assignmentId: string, compare: () => Promise<void>): Promise<void> {
    if (this.running.has(assignmentId)) return;
    this.running.add(assignmentId);
    this.errors.delete(assignmentId);
    try {
      await compare();
    } catch (error) {
      this.errors.set(
        assignmentId,
        `The comparison did not finish. ${error instanceof Error ? error.message : error}`,
      );
    }
    this.running.delete(assignmentId);
  }
}
