// The number on the Questions tab.
import type { Role } from "../../classroom/api/people.ts";
import { path } from "../platform/router.ts";
import { useReply } from "./requests.ts";

interface CountProps {
  readonly assignmentId: string;
  readonly changes: number;
}

export function QuestionCount({ role, ...props }: CountProps & { role: Role }) {
  if (role !== "student") return <Unanswered {...props} />;
  return path.value.endsWith("/questions") ? null : <NewEntries {...props} />;
}

function Unanswered({ assignmentId, changes }: CountProps) {
  const { value } = useReply("questions", { assignmentId }, { refreshOn: changes, remember: true });
  return <Count of={value?.questions.filter(({ answer }) => !answer)} meaning="waiting" />;
}

function NewEntries({ assignmentId, changes }: CountProps) {
  const { value } = useReply("faq", { assignmentId }, { refreshOn: changes });
  return <Count of={value?.entries.filter(({ isNew }) => isNew)} meaning="new" />;
}

function Count({ of = [], meaning }: { of?: readonly unknown[]; meaning: string }) {
  if (of.length === 0) return null;
  return (
    <>
      {" "}
      <span class="tag">
        {of.length} {meaning}
      </span>
    </>
  );
}
