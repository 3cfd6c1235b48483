// node main.mjs PAGE CHROMIUM
import { after } from "node:test";
import "./page.mjs";
import "./scenes.mjs";
import { closeBrowser } from "./visit.mjs";

after(closeBrowser);
