// All the submissions of an assignment, to open any of them.
import { useState } from "preact/hooks";
import type { AssignmentView } from "../../../classroom/api/assignments.ts";
import { isWaiting } from "../../../classroom/api/common.ts";
import type { ReviewEntry } from "../../../classroom/api/review-screen.ts";
import { call } from "../../classes/api.ts";
import { Checkbox, Failure, Input } from "../../classes/form.tsx";
import { useAction } from "../../classes/requests.ts";
import { Dialog } from "../../ui/dialog.tsx";
import type { Reviewing } from "./reviewing.ts";

interface ListProps {
  readonly reviewing: Reviewing;
  readonly assignment?: AssignmentView;
  readonly open: (submissionId: string) => void;
  readonly onClose: () => void;
}

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function stateOf({ status, isReviewed, hasOpenRequest, hasOtherReview, reviewer }: ReviewEntry): string {
  if (isWaiting({ status })) return "Being marked";
  if (hasOpenRequest) return "Asks to look again";
  if (isReviewed) return "Reviewed";
  if (reviewer) return `With ${reviewer}`;
  if (status === "needs-a-look") return "Flagged";
  return hasOtherReview ? "Another attempt has a review" : "To review";
}

export function ListDialog({ reviewing, assignment, open, onClose }: ListProps) {
  const [search, setSearch] = useState("");
  const action = useAction();
  const found = reviewing.entries.value.filter((entry) =>
    plain(`${entry.authors} ${stateOf(entry)}`).includes(plain(search.trim())),
  );
  function choose(entry?: ReviewEntry) {
    if (!entry) return;
    onClose();
    open(entry.submissionId);
  }
  async function hideNames(hideNames: boolean) {
    await call("changeAssignment", { assignmentId: reviewing.assignmentId }, { body: { hideNames } });
    await reviewing.refresh();
  }
  return (
    <Dialog
      title="All submissions"
      wide
      onClose={onClose}
      submit={{ label: "Open the first", run: () => choose(found[0]) }}
    >
      <Input
        type="search"
        label="Find a name, or a word such as flagged"
        value={search}
        onInput={setSearch}
      />
      {assignment?.role === "teacher" && (
        <Checkbox
          label="Hide the students' names"
          hint="For everyone who reviews this assignment."
          checked={assignment.hideNames ?? false}
          onChange={(isOn) => action.run(() => hideNames(isOn))}
        />
      )}
      <Failure of={action} />
      <ul class="review-list">
        {found.map((entry) => (
          <li key={entry.submissionId}>
            <button type="button" class="review-item" onClick={() => choose(entry)}>
              <span>{entry.authors.join(", ")}</span>
              <span class={`tag ${entry.isReviewed ? "tag-good" : "tag-plain"}`}>{stateOf(entry)}</span>
              <b>{entry.mark ?? "–"}</b>
            </button>
          </li>
        ))}
      </ul>
      {found.length === 0 && <p class="muted">No submission matches.</p>}
    </Dialog>
  );
}
