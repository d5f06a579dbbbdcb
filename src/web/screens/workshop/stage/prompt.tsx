import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { splitLines } from "../../../../core/text.ts";
import { Button } from "../../../ui/button.tsx";
import type { Runs } from "../running/runs.ts";

interface PromptProps {
  readonly runs: Runs;
  readonly field: RefObject<HTMLTextAreaElement | null>;
}

/** The key code of any key that an input method takes. Safari gives it after `isComposing` has become false. */
const TAKEN_BY_INPUT_METHOD = 229;

function send({ runs, field: { current } }: PromptProps): void {
  if (!current) return;
  const lines = splitLines(current.value.replace(/\r?\n$/, ""));
  current.value = "";
  runs.type(lines.length > 0 ? lines : [""]);
}

/**
 * Where the program's cursor is. It is an ordinary field, so screen readers, phones and input methods all work, and
 * one of several lines, so that it keeps the line ends of whatever is pasted in any way.
 */
export function Prompt({ takesFocus, ...props }: PromptProps & { takesFocus?: object }) {
  const { runs, field } = props;
  useLayoutEffect(() => {
    if (takesFocus) field.current?.focus();
  }, [takesFocus]);
  // When the program ends the field goes, and the focus would be left nowhere.
  useLayoutEffect(() => {
    const { current } = field;
    return () => {
      if (document.activeElement?.matches(".prompt, .prompt-buttons *"))
        current?.closest<HTMLElement>(".output")?.focus();
    };
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    if (event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD || event.metaKey) return;
    if (event.key === "Enter" && !event.ctrlKey) send(props);
    else if (event.key === "d" && event.ctrlKey && !field.current?.value) runs.type();
    else return;
    event.preventDefault();
  }
  return (
    <textarea
      ref={field}
      class="prompt"
      rows={1}
      aria-label="Input for the program"
      placeholder="Type here"
      enterkeyhint="send"
      autocomplete="off"
      autocapitalize="off"
      autocorrect="off"
      spellcheck={false}
      onKeyDown={onKeyDown}
      onInput={({ isComposing, currentTarget }) =>
        !isComposing && currentTarget.value.includes("\n") && send(props)
      }
    />
  );
}

export function PromptButtons(props: PromptProps) {
  return (
    <div class="prompt-buttons row">
      <Button onClick={() => send(props)}>Enter</Button>
      <Button kind="quiet" onClick={() => props.runs.type()}>
        End input
      </Button>
    </div>
  );
}
