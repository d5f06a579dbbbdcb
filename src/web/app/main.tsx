import "../styles/theme.css";
import "../styles/base.css";
import { render } from "preact";
import { deliverFilesWith } from "../ui/open-file.ts";
import { App } from "./app.tsx";
import { keepOffline } from "./offline.ts";
import { deliverFile } from "./opened-files.tsx";

deliverFilesWith(deliverFile);
render(<App />, document.body);
if (import.meta.env.PROD) addEventListener("load", keepOffline);
