import { randomBytes } from "node:crypto";
import { ProblemError, type Result } from "../../core/problem.ts";
import { warn } from "../io/output.ts";

/** Generates with the user's seed, or else with a new one, which is printed so that the run can be repeated. */
export function withSeed<Value>(
  chosen: string | undefined,
  generate: (seed: string) => Result<Value>,
): Value {
  const seed = chosen ?? randomBytes(4).toString("hex");
  const result = generate(seed);
  if (!result.ok) {
    // The generator names its fields, and here they are options.
    throw new ProblemError({
      ...result.problem,
      message: result.problem.message.replace(/^"(\w+)"/, "--$1"),
    });
  }
  if (chosen === undefined) warn(`Seed: ${seed}`);
  return result.value;
}
