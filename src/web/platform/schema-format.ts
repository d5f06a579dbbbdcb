// Apart from `storage.ts`, so that the first screen does not wait for the library of schemas.
import * as v from "valibot";
import type { Format } from "./storage.ts";

/** The first version of a stored value that one schema describes. */
export function formatOf<Value>(name: string, schema: v.GenericSchema<unknown, Value>): Format<Value> {
  return { name, version: 1, read: (data) => v.parse(schema, data) };
}
