// Stones: each lesson adds to this program.
import { ask } from "./ask.mjs";

let combination = Number(ask("Enter combination for the treasure chest (5-10): "));
