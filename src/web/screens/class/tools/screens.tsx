// The screens of an assignment that go beyond handing in and reviewing.
import "../styles.ts";
import { assignmentScreen, STAFF } from "../../../classes/assignment-page.tsx";
import { Ask } from "./ask.tsx";
import { Faq } from "./faq.tsx";
import { Inbox } from "./inbox.tsx";
import { Insights } from "./insights.tsx";
import { MarkAgain } from "./mark-again.tsx";
import { Release } from "./release.tsx";
import { Similar } from "./similar.tsx";
import { Upload } from "./upload.tsx";

export const QuestionsScreen = assignmentScreen((shown) => (
  <div class="two-columns halves">
    {shown.assignment.role !== "student" && <Inbox {...shown} />}
    <Faq {...shown} />
    {shown.assignment.role === "student" && <Ask {...shown} />}
  </div>
));

export const InsightsScreen = assignmentScreen(Insights, { roles: STAFF });

export const SimilarScreen = assignmentScreen(Similar, { roles: STAFF });

export const ReleaseScreen = assignmentScreen(Release, { roles: STAFF });

export const MarkAgainScreen = assignmentScreen(MarkAgain, { roles: ["teacher"] });

export const UploadScreen = assignmentScreen(Upload, { roles: ["teacher"] });
