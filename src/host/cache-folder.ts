import envPaths from "env-paths";

const systemFolders = () => envPaths("trovekit", { suffix: "" });

/** Where Trovekit keeps what it can make again. */
export const cacheFolder = () => process.env.TROVE_CACHE || systemFolders().cache;

/** Where it keeps what must outlive a cleared cache. */
export const dataFolder = () => process.env.TROVE_CACHE || systemFolders().data;
