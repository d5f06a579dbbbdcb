/** Vite bundles a file imported with `?raw` as a string, so built-in levels need no file access. */
declare module "*?raw" {
  const text: string;
  export default text;
}
