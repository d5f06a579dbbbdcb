import { closeSync, constants, existsSync, mkdirSync, openSync } from "node:fs";

const { O_RDONLY, O_DIRECTORY, O_NOFOLLOW } = constants;

/**
 * A confined program can leave a link in its folder, for the marker to follow to a place outside. This opens each
 * folder on the way without following any, and holds the last while `use` works on the file's path in it.
 */
export function withoutLinks<Value>(folder: string, path: string, use: (file: string) => Value): Value {
  const steps = path.split("/");
  let held = openSync(folder, O_RDONLY | O_DIRECTORY);
  try {
    for (const step of steps.slice(0, -1)) {
      const [above, next] = [held, `/proc/self/fd/${held}/${step}`];
      if (!existsSync(next)) mkdirSync(next);
      held = openSync(next, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
      closeSync(above);
    }
    return use(`/proc/self/fd/${held}/${steps.at(-1)}`);
  } finally {
    closeSync(held);
  }
}
