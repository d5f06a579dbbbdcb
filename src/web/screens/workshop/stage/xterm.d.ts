// The package's `module` field names a file that it does not have, so it is imported by path.
declare module "@xterm/headless/lib-headless/xterm-headless.mjs" {
  export * from "@xterm/headless";
}
