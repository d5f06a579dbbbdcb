// A class's seed. Students cannot know it, so stored answers earn nothing, and it is kept, so marks do not change.
import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { dataFolder } from "../cache-folder.ts";
import { fileError } from "../files.ts";
import { digestOf } from "../intake/fingerprint.ts";
import { withLock } from "./lock.ts";

/** One for each assignment, since a later download of the same class often has another name. */
export function classSeed(title: string): { seed: string; failure?: string } {
  const folder = join(dataFolder(), "seeds");
  const file = join(folder, digestOf(title).slice(0, 16));
  const read = () => (existsSync(file) ? readFileSync(file, "utf8").trim() : "");
  const fresh = randomBytes(6).toString("hex");
  function create(): string {
    if (read() === "") writeFileAtomic.sync(file, `${fresh}\n`, { mode: 0o600 });
    return read();
  }
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return { seed: read() || withLock(folder, create) };
  } catch (error) {
    return { seed: fresh, failure: fileError(error, folder, "The seed cannot be kept.").message };
  }
}
