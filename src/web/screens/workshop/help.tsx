import { HelpTerms } from "../../ui/help.tsx";

export const HELP = (
  <>
    <p>
      <b>Run</b> starts your program. <b>Step</b> goes through it line by line, forwards and backwards, and
      shows its variables. <b>Check</b> tries it on inputs that it has not seen. Click a move or a printed
      line to see which line of code it came from. Click a line number to set a breakpoint.
    </p>
    <p>
      A program reads and prints lines. A <b>bot</b> reads the game as lines of text, and the last line is{" "}
      <code>go</code>. Then it prints its moves. To see a value, a bot prints it to standard error:{" "}
      <code>print(x, file=sys.stderr)</code> or <code>console.error(x)</code>. In a lesson, an ordinary print
      already goes there.
    </p>
    <HelpTerms
      terms={[
        ["Ctrl Enter", "Run. On a Mac, ⌘ stands for Ctrl"],
        ["Ctrl Shift Enter", "Check"],
        ["Ctrl .", "Step forwards"],
        ["Ctrl ,", "Step backwards"],
        ["Ctrl Shift .", "Step over a call"],
        ["Ctrl Shift ,", "Step out of the function"],
        ["F9", "Set or remove a breakpoint (also Ctrl B)"],
        ["Ctrl S", "Save to a file"],
        ["Esc", "Stop. To leave the editor, press Esc and then Tab"],
      ]}
    />
    <p>
      Your files are kept in this browser as you type, for each lesson, assignment and language. Each check
      keeps a version with its mark, and the best version is never deleted.
    </p>
  </>
);
