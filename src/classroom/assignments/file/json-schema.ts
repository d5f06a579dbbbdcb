import { toJsonSchema } from "@valibot/to-json-schema";
import { prettyJson } from "../../../core/json.ts";
import { ASSIGNMENT_FILE } from "./schema.ts";

export const JSON_SCHEMA_NAME = "assignment.schema.json";

/** Gives an editor completion and a description of each field. The reader checks more. */
export function jsonSchemaText(): string {
  const schema = toJsonSchema(ASSIGNMENT_FILE, {
    errorMode: "ignore",
    overrideAction({ valibotAction: action, jsonSchema }) {
      if (action.type === "regex") return { ...jsonSchema, pattern: undefined };
      return "metadata" in action ? Object.assign(jsonSchema, action.metadata) : undefined;
    },
  });
  return prettyJson({ title: "Trovekit assignment", ...schema });
}
