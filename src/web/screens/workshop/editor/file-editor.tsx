import { useLayoutEffect, useState } from "preact/hooks";
import type { Language } from "../../../../classroom/languages.ts";
import type { SourceFile } from "../../../../classroom/program.ts";
import type { CodeError, Moment, Place } from "../../../runtime/api.ts";
import type { Arrival } from "../files/arrival.ts";
import { FileTabs } from "../files/file-tabs.tsx";
import type { Project } from "../work/project.ts";
import type { KeptProject } from "../work/use-project.ts";
import { CodeEditor } from "./code-editor.tsx";
import { linesOfError } from "./error-note.tsx";
import type { LineNote } from "./marks.ts";

export type FileNote = LineNote & Place;

const idOf = (language: Language, path: string) => `${language}/${path}`;

/** Each file of each language has its own. `places` are those of this project. */
export function useBreakpoints(language: Language, { files }: Project) {
  const [lines, setLines] = useState<Readonly<Record<string, readonly number[]>>>({});
  return {
    places: files.flatMap(({ path }) =>
      (lines[idOf(language, path)] ?? []).map((line) => ({ file: path, line })),
    ),
    set: (path: string, own: readonly number[]) =>
      setLines((all) => ({ ...all, [idOf(language, path)]: own })),
  };
}

interface FileEditorProps {
  readonly code: KeptProject;
  readonly language: Language;
  readonly supplied: readonly SourceFile[];
  /** These three are of the code as it is now. */
  readonly moment?: Moment;
  readonly error?: CodeError;
  readonly notes: readonly FileNote[];
  readonly onEdit: () => void;
  readonly onOpen: (arrival: Arrival) => void;
  readonly onBreakpoints: (path: string, lines: readonly number[]) => void;
}

/** The tabs and the editor. It turns to the file that a step or an error is in. */
export function FileEditor({ moment, error, notes, onEdit, onBreakpoints, ...props }: FileEditorProps) {
  const { code, language } = props;
  const { path } = code.active;
  const faulty = [error?.file ?? [], ...notes.flatMap(({ file, isError }) => (isError ? file : []))].flat();
  useLayoutEffect(() => void (faulty.includes(path) || code.show(faulty[0])), [error, `${faulty}`]);
  useLayoutEffect(() => void code.show(moment?.file), [moment?.file, moment?.line]);
  const own = notes.filter(({ file }) => file === path);
  const errorLines = own.flatMap(({ line, isError }) => (isError ? line : []));
  return (
    <>
      <FileTabs {...props} faulty={faulty} />
      <CodeEditor
        id={idOf(language, path)}
        file={code.active}
        current={moment?.file === path ? moment.line : undefined}
        faulty={error?.file === path ? linesOfError(error) : errorLines}
        notes={own}
        onEdit={(text) => {
          code.edit({ path, text });
          onEdit();
        }}
        onBreakpoints={(lines) => onBreakpoints(path, lines)}
      />
    </>
  );
}
