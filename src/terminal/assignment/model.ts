import { modelOf } from "../../classroom/assignments/models.ts";
import { usageError } from "../../core/problem.ts";
import { listed } from "../../core/text.ts";
import { print } from "../io/output.ts";
import { loadAssignment } from "./load.ts";
import { writeFolder } from "./write-folder.ts";

export async function run(name: string, folder: string): Promise<void> {
  const model = await modelOf(await loadAssignment(name));
  if (!model) throw usageError(`${name} has no model answer.`);
  writeFolder(folder, model.files);
  print(
    `Wrote the model answer to ${folder}: ${listed(model.files.map(({ path }) => path))}.`,
    "Keep it away from the files that you hand out.",
  );
}
