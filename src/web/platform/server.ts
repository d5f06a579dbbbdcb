import type { SERVER_META } from "../../classroom/api/common.ts";

// Only the type is imported, so that the first screen loads none of the API.
const NAME: typeof SERVER_META = "trovekit-server";

/** Whether `trove server` sent this page. A static host has no classes. */
export const hasServer = document.querySelector(`meta[name="${NAME}"]`) !== null;
