import { render } from "preact";
import { App } from "./App";
import "./style/base.css";
import "./style/layout.css";
import "./style/controls.css";
import "./style/pegs.css";
import "./style/sliding.css";

render(<App />, document.body);

// Browsers offer it only over HTTPS and on the loopback address.
if ("serviceWorker" in navigator) void navigator.serviceWorker.register("./offline.js");
