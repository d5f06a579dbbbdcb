/** All that the game knows of the outside. Implement it to play anywhere else, with no other change. */
export interface UI {
  /** Shows the prompt, with no line end, and gives the line typed. Rejects when there is no more input. */
  ask(prompt: string): Promise<string>;
  /** Shows one line of the dialogue. */
  print(line: string): void;
  /** Shows a hint that is not part of the dialogue. */
  warn(line: string): void;
}
