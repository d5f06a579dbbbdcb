import { generateLevel, type LevelRequest } from "../../../games/generate.ts";

addEventListener("message", ({ data }: MessageEvent<LevelRequest>) => postMessage(generateLevel(data)));
