import "./styles/index.css";
import { App } from "./shell/app.tsx";
import { mount } from "./shell/mount.tsx";

mount(<App />);
