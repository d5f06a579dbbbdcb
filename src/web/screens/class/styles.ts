import { addStyles } from "../../platform/styles.ts";
import "../../classes/frame.tsx";
import classStyles from "./class.css?inline";
import toolStyles from "./tools/tools.css?inline";
import workStyles from "./work.css?inline";

addStyles(classStyles, workStyles, toolStyles);
