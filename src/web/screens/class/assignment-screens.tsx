import "./styles.ts";
import { AssignmentPage, STAFF } from "../../classes/assignment-page.tsx";
import { Note, signedIn } from "../../classes/frame.tsx";
import { OneStudent } from "./one-student.tsx";
import { Progress } from "./progress.tsx";
import { StudentView } from "./student-view.tsx";
import { Settings } from "./terms-form.tsx";
import { OutdatedNote } from "./tools/mark-again.tsx";

export const AssignmentScreen = signedIn(({ params: [id] }) => (
  <AssignmentPage id={id}>
    {(shown) => (shown.assignment.role === "student" ? <StudentView {...shown} /> : <Progress {...shown} />)}
  </AssignmentPage>
));

export const TrialScreen = signedIn(({ params: [id] }) => (
  <AssignmentPage id={id} as="student" roles={STAFF}>
    {(shown) => (
      <>
        <Note kind="plain">
          This is what a student sees. What you hand in here does not appear in the class table or the
          gradebook.
        </Note>
        <StudentView {...shown} as="student" />
      </>
    )}
  </AssignmentPage>
));

export const SettingsScreen = signedIn(({ params: [id] }) => (
  <AssignmentPage id={id} roles={["teacher"]}>
    {(shown) => (
      <>
        <OutdatedNote {...shown.assignment} />
        <Settings {...shown} />
      </>
    )}
  </AssignmentPage>
));

export const StudentScreen = signedIn(({ params: [id, memberId] }) => (
  <AssignmentPage id={id} roles={STAFF}>
    {(shown) => <OneStudent {...shown} memberId={memberId} />}
  </AssignmentPage>
));
