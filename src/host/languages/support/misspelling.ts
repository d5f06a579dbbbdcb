export { isMisspelling } from "../../../classroom/marking/misspelling.ts";
