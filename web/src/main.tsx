import { render } from "preact";
import { App } from "./App";
import { install } from "./install";
import "./styles/index.css";

install();
render(<App />, document.body);
