import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { JSON_SCHEMA_NAME, jsonSchemaText } from "../../classroom/assignments/file/json-schema.ts";
import { ProblemError } from "../../core/problem.ts";
import { replaceFile } from "../../host/files.ts";
import { print } from "../io/output.ts";
import STARTER from "./starter.yaml?raw";

export async function run(path: string): Promise<void> {
  if (existsSync(path))
    throw new ProblemError(
      { code: "file-exists", message: "This file already exists. Choose another name." },
      path,
    );
  replaceFile(path, STARTER);
  const schema = join(dirname(path), JSON_SCHEMA_NAME);
  if (!existsSync(schema)) replaceFile(schema, jsonSchemaText());
  print(
    `Wrote ${path}, and ${JSON_SCHEMA_NAME} beside it for your editor.`,
    `Edit it, and then fill it in from your model answer: trove record ${path} -- COMMAND`,
  );
}
