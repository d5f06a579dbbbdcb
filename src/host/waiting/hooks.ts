import { existsSync } from "node:fs";

/** GNU's `stdbuf` works by loading this library. */
const STDBUF = ["/usr/libexec/coreutils/libstdbuf.so", "/usr/lib/coreutils/libstdbuf.so"];

/** Has C show each prompt as it would at a terminal, where the system has the means. */
export function unbufferedEnvironment(): Record<string, string> {
  const library = STDBUF.find(existsSync);
  if (!library) return {};
  return {
    LD_PRELOAD: [process.env.LD_PRELOAD, library].filter(Boolean).join(":"),
    _STDBUF_O: "0",
    // A program built with AddressSanitizer would refuse to start after another library.
    ASAN_OPTIONS: [process.env.ASAN_OPTIONS, "verify_asan_link_order=0"].filter(Boolean).join(":"),
  };
}
