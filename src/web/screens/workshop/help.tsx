import { HelpTerms } from "../../ui/help.tsx";

export const HELP = (
  <>
    <p>
      <b>Run</b> starts your program. <b>Step</b> goes through it line by line, forwards and backwards, and
      shows its variables. <b>Check</b> tries it on inputs that it has not seen. Click a move or a printed
      line to see where in the code it came from, and a line’s number to set a breakpoint.
    </p>
    <p>
      A program reads and prints lines. A <b>bot</b> is sent the game as lines that end with <code>go</code>,
      and answers with its moves. To see a value, a bot prints it to standard error:{" "}
      <code>print(x, file=sys.stderr)</code> or <code>console.error(x)</code>. In a lesson, an ordinary print
      does that.
    </p>
    <HelpTerms
      terms={[
        ["Ctrl Enter", "Run. On a Mac, ⌘ stands for Ctrl"],
        ["Ctrl Shift Enter", "Check"],
        ["Ctrl .", "Step forwards"],
        ["Ctrl ,", "Step backwards"],
        ["Ctrl Shift .", "Step over a call"],
        ["Ctrl Shift ,", "Step out of the function"],
        ["F9", "Set or clear a breakpoint. So does Ctrl B"],
        ["Ctrl S", "Save to a file"],
        ["Esc", "Stop. In the code, Esc and then Tab leaves it"],
      ]}
    />
    <p>
      Your files are kept in this browser as you type, for each lesson, assignment and language. Each check
      keeps a version with its mark, and the best one is never dropped.
    </p>
  </>
);
