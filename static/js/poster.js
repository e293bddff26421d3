import { find } from "./page.js";

find("#print").addEventListener("click", () => print());
