/** Vite bundles a file imported with `?raw` as a string, so built-in levels need no file access. */
declare module "*?raw" {
  const text: string;
  export default text;
}

/** With `?inline` it is a `data:` address. */
declare module "*?inline" {
  const address: string;
  export default address;
}
