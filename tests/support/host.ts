import { afterAll } from "vitest";
import { openHost } from "../../src/host/host.ts";

/** This computer without a sandbox, for the tests of one file. */
export const host = openHost();
afterAll(() => host.close());
