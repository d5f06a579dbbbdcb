import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const SAMPLES = resolve("tests/released/samples");

export const sample = (name) => readFileSync(join(SAMPLES, name), "utf8");
export const jsonSample = (name) => JSON.parse(sample(name));
