import { useState } from "preact/hooks";
import { decodeText } from "../../../core/decode.ts";
import { fileTooLarge, MAX_FILE_BYTES } from "../../../core/limits.ts";
import { describeProblem } from "../../../core/problem.ts";
import { Failure } from "../../classes/form.tsx";
import { Loaded } from "../../classes/frame.tsx";
import { refuse, useAction, useReply } from "../../classes/requests.ts";
import { chooseFile } from "../../platform/files.ts";
import { Button } from "../../ui/button.tsx";
import { ErrorMessage, TextField } from "../../ui/field.tsx";
import { ask } from "../../ui/questions.tsx";
import { DropCover } from "./drop.tsx";

interface SourceFieldProps {
  /** The name of a built-in assignment, or the text of a file. */
  readonly value: string;
  readonly error?: string;
  readonly onChange: (value: string) => void;
}

export function SourceField({ value, error, onChange }: SourceFieldProps) {
  const builtIns = useReply("builtIns", {}, { remember: true });
  const action = useAction();
  // The text area stays while it is emptied for a paste.
  const [isTyping, setTyping] = useState(false);
  function type(text: string) {
    setTyping(true);
    onChange(text);
  }
  async function chooseBuiltIn(name: string, replacesFile: boolean) {
    const message = "The text of your assignment file will be taken out of this form.";
    if (replacesFile && !(await ask({ title: "Use the built-in assignment?", message, yes: "Use it" })))
      return;
    setTyping(false);
    onChange(name);
  }
  const read = (file: File) =>
    action.run(async () => {
      const text =
        file.size > MAX_FILE_BYTES ? fileTooLarge() : decodeText(new Uint8Array(await file.arrayBuffer()));
      onChange(text.ok ? text.value : refuse(describeProblem(text.problem, file.name)));
    });
  return (
    <Loaded from={builtIns} quiet>
      {({ assignments }) => {
        const isFile = (isTyping || value !== "") && !assignments.some(({ name }) => name === value);
        return (
          <>
            <DropCover text="Drop an assignment file" onDrop={({ files }) => files[0] && read(files[0])} />
            <p>Choose a built-in assignment, or a file of your own.</p>
            <div class="row">
              {assignments.map(({ name, title }) => (
                <Button key={name} pressed={name === value} onClick={() => chooseBuiltIn(name, isFile)}>
                  {title}
                </Button>
              ))}
              <Button icon="open" pressed={isFile} onClick={() => chooseFile(read)}>
                Choose a file
              </Button>
            </div>
            {isFile && (
              <TextField label="The assignment file" rows={12} value={value} onInput={type} error={error} />
            )}
            {!isFile && error && (
              <div tabIndex={-1} data-invalid>
                <ErrorMessage>{error}</ErrorMessage>
              </div>
            )}
            <Failure of={action} />
          </>
        );
      }}
    </Loaded>
  );
}
