import { LANGUAGE_IDS, titleOf } from "../../../../classroom/languages.ts";
import { listed } from "../../../../core/text.ts";
import { Button, LinkButton } from "../../../ui/button.tsx";
import { pickFile } from "../../../ui/open-file.ts";
import { Page } from "../../../ui/page.tsx";
import { CodeBlock } from "../brief.tsx";

const EXAMPLE = `trovekit: assignment
version: 1
title: Greeter
tasks:
  - name: Says hello
    marks: 100
    cases:
      - input: [Ada]
        expect: "Name? Hello, Ada.\\n"`;

export function TeachingPage() {
  return (
    <Page title="For teachers" class="workshop-page column-page">
      <p class="page-lead">Your class needs only a browser: no accounts, and nothing is uploaded.</p>
      <div class="page-cards">
        <section class="card" aria-label="Set a lesson">
          <h2>Set a lesson</h2>
          <p>
            Each lesson has its own address. Its check uses new inputs each time, so a hard-coded answer does
            not pass.
          </p>
          <p>
            A student can send you their work as a file or a link. Open it here to run it and step through it.
          </p>
          <div class="row">
            <LinkButton icon="code" to="/workshop/lessons">
              See the lessons
            </LinkButton>
            <LinkButton icon="edit" to="/editor">
              Draw a level
            </LinkButton>
          </div>
        </section>
        <section class="card" aria-label="Set your own assignment">
          <h2>Set your own assignment</h2>
          <p>
            In an assignment file, write the input and the output that you expect. Open the file here, and
            press Share to get a link for your class.
          </p>
          <CodeBlock text={EXAMPLE} />
          <Button kind="primary" icon="open" onClick={() => pickFile()}>
            Open an assignment file
          </Button>
        </section>
        <section class="card" aria-label="Mark a class">
          <h2>Mark a class</h2>
          <p>
            In a terminal, the same marker takes a whole download, in{" "}
            {listed(LANGUAGE_IDS.map(titleOf), "or")}.
          </p>
          <CodeBlock
            text={
              "trove mark stones --each class.zip\ntrove mark pacman --each class.zip\ntrove mark greeter.yaml --each class.zip"
            }
          />
          <p>
            <code>trove help mark</code> explains rosters, deadlines and reports.
          </p>
        </section>
      </div>
    </Page>
  );
}
