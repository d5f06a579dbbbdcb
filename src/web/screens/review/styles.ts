import { addStyles } from "../../platform/styles.ts";
import actions from "./actions.css?inline";
import code from "./code-pane.css?inline";
import marks from "./marks.css?inline";
import panes from "./panes.css?inline";
import frame from "./review.css?inline";
import sizes from "./sizes.css?inline";

addStyles(frame, marks, code, actions, panes, sizes);
