import "../styles/theme.css";
import "../styles/base.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { keepOffline } from "./offline.ts";

render(<App />, document.body);
if (import.meta.env.PROD) addEventListener("load", keepOffline);
