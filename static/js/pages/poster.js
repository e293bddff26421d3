import { find } from "../main.js";

find("#print").addEventListener("click", () => print());
