// The screens of an assignment that go beyond handing in and reviewing.
import "../styles.ts";
import { AssignmentPage, STAFF } from "../../../classes/assignment-page.tsx";
import { signedIn } from "../../../classes/frame.tsx";
import { Ask } from "./ask.tsx";
import { Faq } from "./faq.tsx";
import { Inbox } from "./inbox.tsx";
import { Insights } from "./insights.tsx";
import { MarkAgain } from "./mark-again.tsx";
import { Release } from "./release.tsx";
import { Similar } from "./similar.tsx";
import { Upload } from "./upload.tsx";

export const QuestionsScreen = signedIn(({ params: [id] }) => (
  <AssignmentPage id={id}>
    {(shown) => (
      <div class="halves">
        {shown.assignment.role !== "student" && <Inbox {...shown} />}
        <Faq {...shown} />
        {shown.assignment.role === "student" && <Ask {...shown} />}
      </div>
    )}
  </AssignmentPage>
));

export const InsightsScreen = signedIn(({ params: [id] }) => (
  <AssignmentPage id={id} roles={STAFF}>
    {(shown) => <Insights {...shown} />}
  </AssignmentPage>
));

export const SimilarScreen = signedIn(({ params: [id] }) => (
  <AssignmentPage id={id} roles={STAFF}>
    {(shown) => <Similar {...shown} />}
  </AssignmentPage>
));

export const ReleaseScreen = signedIn(({ params: [id] }) => (
  <AssignmentPage id={id} roles={STAFF}>
    {(shown) => <Release {...shown} />}
  </AssignmentPage>
));

export const MarkAgainScreen = signedIn(({ params: [id] }) => (
  <AssignmentPage id={id} roles={["teacher"]}>
    {(shown) => <MarkAgain {...shown} />}
  </AssignmentPage>
));

export const UploadScreen = signedIn(({ params: [id] }) => (
  <AssignmentPage id={id} roles={["teacher"]}>
    {(shown) => <Upload {...shown} />}
  </AssignmentPage>
));
