import envPaths from "env-paths";

/** Where Trovekit keeps what it can make again. */
export const cacheFolder = () => process.env.TROVE_CACHE || envPaths("trovekit", { suffix: "" }).cache;
