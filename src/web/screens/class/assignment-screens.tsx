import "./styles.ts";
import { assignmentScreen, STAFF } from "../../classes/assignment-page.tsx";
import { Note } from "../../classes/frame.tsx";
import { OneStudent } from "./one-student.tsx";
import { Progress } from "./progress.tsx";
import { StudentView } from "./student-view.tsx";
import { Settings } from "./terms-form.tsx";
import { OutdatedNote } from "./tools/mark-again.tsx";

export const AssignmentScreen = assignmentScreen((shown) =>
  shown.assignment.role === "student" ? <StudentView {...shown} /> : <Progress {...shown} />,
);

export const TrialScreen = assignmentScreen(
  (shown) => (
    <>
      <Note kind="plain">
        This is what a student sees. What you hand in here does not appear in the class table or the
        gradebook.
      </Note>
      <StudentView {...shown} as="student" />
    </>
  ),
  { as: "student", roles: STAFF },
);

export const SettingsScreen = assignmentScreen(
  (shown) => (
    <>
      <OutdatedNote {...shown.assignment} />
      <Settings {...shown} />
    </>
  ),
  { roles: ["teacher"] },
);

export const StudentScreen = assignmentScreen(OneStudent, { roles: STAFF });
