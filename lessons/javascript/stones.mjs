// Stones. This one program grows with each lesson, from the first on.
import { ask } from "./ask.mjs";

let combination = Number(ask("Enter combination for the treasure chest (5-10): "));
