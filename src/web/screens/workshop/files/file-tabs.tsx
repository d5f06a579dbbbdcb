import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Language } from "../../../../classroom/languages.ts";
import type { SourceFile } from "../../../../classroom/program.ts";
import { counted, printable } from "../../../../core/text.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { TextField } from "../../../ui/field.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { openContent, refuseFile } from "../../../ui/open-file.ts";
import { nameOfSaved, runsHere } from "../languages.ts";
import { canStart, excessOf, faultOfName, renamed, withFile } from "../work/project.ts";
import type { KeptProject } from "../work/use-project.ts";
import type { Arrival } from "./arrival.ts";
import { bytesOf, textOf } from "./zip.ts";

interface FileProps {
  readonly code: KeptProject;
  readonly language: Language;
  /** The assignment's own files, whose names are taken. */
  readonly supplied: readonly SourceFile[];
}

interface FileTabsProps extends FileProps {
  /** The paths of the files that have an error. */
  readonly faulty: readonly string[];
  readonly onOpen: (arrival: Arrival) => void;
}

export function FileTabs({ faulty, onOpen, ...props }: FileTabsProps) {
  const { code, language } = props;
  const { project, active } = code;
  const [dialog, setDialog] = useState<"add" | "change">();
  const tabs = useRef<HTMLElement>(null);
  const onClose = () => setDialog(undefined);
  useLayoutEffect(() => {
    const tab = tabs.current?.querySelector<HTMLElement>("[aria-current=true]");
    // Not `scrollIntoView`, which would scroll a phone's page too.
    if (tab)
      tabs.current?.scrollTo({ left: tab.offsetLeft - (tabs.current.clientWidth - tab.offsetWidth) / 2 });
  }, [active.path]);
  const showsStart = runsHere(language) && project.files.length > 1;
  return (
    <div class="file-bar">
      <nav ref={tabs} class="file-tabs" aria-label="Files">
        {project.files.map(({ path }) => (
          <button
            key={path}
            type="button"
            aria-current={path === active.path}
            onClick={() => code.show(path)}
          >
            {showsStart && path === project.entry && <Icon name="play" />}
            {printable(path)}
            {showsStart && path === project.entry && <span class="visually-hidden"> (Run starts here)</span>}
            {faulty.includes(path) && (
              <span class="file-faulty">
                <Icon name="warning" />
                <span class="visually-hidden"> has an error</span>
              </span>
            )}
          </button>
        ))}
      </nav>
      <IconButton icon="plus" label="Add a file" onClick={() => setDialog("add")} />
      <IconButton icon="edit" label="Rename or delete this file" onClick={() => setDialog("change")} />
      {dialog === "add" && <AddDialog {...{ ...props, onOpen, onClose }} />}
      {dialog === "change" && <ChangeDialog {...{ ...props, onClose }} />}
    </div>
  );
}

type DialogProps = FileProps & { readonly onClose: () => void };

function AddDialog({ code, supplied, onOpen, onClose }: DialogProps & Pick<FileTabsProps, "onOpen">) {
  const [name, setName] = useState("");
  const [error, setError] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);
  function create() {
    const file = { path: name.trim(), text: "" };
    const fault =
      faultOfName(file.path, [...code.project.files, ...supplied]) ??
      excessOf(withFile(code.project, file).files);
    if (fault) return setError(fault);
    code.edit(file);
    code.show(file.path);
    onClose();
  }
  async function upload(chosen: readonly File[]) {
    onClose();
    if (chosen.length === 1 && /\.zip$/i.test(chosen[0].name)) return openContent(chosen[0]);
    const files: SourceFile[] = [];
    for (const file of chosen) {
      const bytes = await bytesOf(file);
      const text = bytes.ok ? textOf(bytes.value) : bytes;
      if (!text.ok) return refuseFile(printable(file.name), text.problem);
      files.push({ path: nameOfSaved(file.name), text: text.value });
    }
    if (files.length > 0)
      onOpen({ name: files.length > 1 ? counted(files.length, "file") : printable(files[0].path), files });
  }
  const actions = (
    <Button icon="open" onClick={() => picker.current?.click()}>
      Choose files or a zip
    </Button>
  );
  return (
    <Dialog title="Add a file" onClose={onClose} actions={actions} submit={{ label: "Create", run: create }}>
      <TextField
        label="Name of the new file"
        hint="It can hold code, or any text that your program reads."
        value={name}
        onInput={setName}
        error={error}
      />
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        onChange={({ currentTarget }) => upload([...(currentTarget.files ?? [])])}
      />
    </Dialog>
  );
}

function ChangeDialog({ code, language, supplied, onClose }: DialogProps) {
  const { project } = code;
  const { path } = code.active;
  const [name, setName] = useState(path);
  const [error, setError] = useState<string>();
  const others = project.files.filter((file) => file.path !== path);
  const nextEntry =
    path === project.entry ? others.find((file) => canStart(file.path, language))?.path : project.entry;

  function rename() {
    const to = name.trim();
    const losesKind = path === project.entry && !canStart(to, language);
    const ending = path.slice(path.lastIndexOf("."));
    const fault = losesKind
      ? `The program starts in this file, so its name must end in ${ending}.`
      : faultOfName(to, [...others, ...supplied]);
    if (fault) return setError(fault);
    onClose();
    if (to !== path)
      code.replace(renamed(project, path, to), "Before a file was renamed", `Renamed to ${to}.`);
    code.show(to);
  }
  function change(entry: string, files: readonly SourceFile[], why: string, news: string) {
    onClose();
    code.replace({ entry, files }, why, news);
  }
  const actions = (
    <>
      {nextEntry && (
        <Button
          icon="trash"
          onClick={() => change(nextEntry, others, "Before a file was deleted", `Deleted ${path}.`)}
        >
          Delete
        </Button>
      )}
      {path !== project.entry && canStart(path, language) && runsHere(language) && (
        <Button
          icon="play"
          onClick={() =>
            change(path, project.files, "Before the starting file was changed", `Run now starts ${path}.`)
          }
        >
          Start here
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      title={printable(path)}
      onClose={onClose}
      actions={actions}
      submit={{ label: "Rename", run: rename }}
    >
      <TextField label="Name" value={name} onInput={setName} error={error} />
    </Dialog>
  );
}
