// Node's own `spawn`, but on Windows it also finds `gradlew.bat` or `npx.cmd` and quotes their arguments.
declare module "cross-spawn" {
  export { spawn as default } from "node:child_process";
}
