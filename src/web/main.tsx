import "./styles/theme.css";
import "./styles/base.css";
import { render } from "preact";
import { App } from "./shell/app.tsx";
import { keepOffline } from "./shell/offline.ts";

render(<App />, document.body);
if (import.meta.env.PROD) addEventListener("load", keepOffline);
