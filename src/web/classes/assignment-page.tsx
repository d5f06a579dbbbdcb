import type { ComponentType } from "preact";
import type { AssignmentView } from "../../classroom/api/assignments.ts";
import { ROLES, type Role } from "../../classroom/api/people.ts";
import type { ScreenProps } from "../platform/router.ts";
import { ClassPage, Empty, Loaded, MY_CLASSES, signedIn, Tabs } from "./frame.tsx";
import { useAssignment } from "./live.ts";
import { QuestionCount } from "./question-count.tsx";
import { session } from "./session.ts";

export const STAFF: readonly Role[] = ["teacher", "assistant"];

/** Each `to` follows the assignment's own path. They are in the order in which a teacher needs them. */
const TABS: readonly { to: string; label: string; roles: readonly Role[] }[] = [
  { to: "", label: "Assignment", roles: ["student"] },
  { to: "", label: "Students", roles: STAFF },
  { to: "/questions", label: "Questions", roles: ROLES },
  { to: "/insights", label: "Difficulties", roles: STAFF },
  { to: "/review", label: "Review", roles: STAFF },
  { to: "/similar", label: "Similar work", roles: STAFF },
  { to: "/marks", label: "Marks", roles: STAFF },
  { to: "/try", label: "Try as a student", roles: STAFF },
  { to: "/settings", label: "Settings", roles: ["teacher"] },
];

export interface Shown {
  readonly assignment: AssignmentView;
  /** Counts the live changes: give it to `useReply` as `refreshOn`. */
  readonly changes: number;
  readonly reload: () => void;
}

interface Frame {
  /** Shows staff what a student would see. */
  readonly as?: "student";
  /** Who the screen is for, if not for everyone in the class. */
  readonly roles?: readonly Role[];
  readonly class?: string;
}

type Content = ComponentType<Shown & ScreenProps>;

/** A screen of the assignment whose id comes first in the address. Its frame keeps the assignment up to date. */
export const assignmentScreen = (Content: Content, frame: Frame = {}) =>
  signedIn(({ params }) => <AssignmentPage {...{ ...frame, params, Content }} />);

function AssignmentPage({
  params,
  Content,
  as,
  roles = ROLES,
  class: extra,
}: Frame & ScreenProps & { Content: Content }) {
  const [id] = params;
  const live = useAssignment(id, as);
  const { value, changes, reload } = live;
  const own = as && session.value?.classes.find((one) => one.id === value?.classId);
  const role = own?.role ?? value?.role ?? "student";
  const tabs = TABS.filter((tab) => tab.roles.includes(role)).map(({ to, label }) => ({
    to: `/assignments/${id}${to}`,
    label: [label, to === "/questions" && <QuestionCount assignmentId={id} {...{ role, changes }} />],
  }));
  return (
    <ClassPage
      title={value?.title ?? "Assignment"}
      subtitle={value?.className}
      back={value ? { to: `/classes/${value.classId}`, label: value.className } : MY_CLASSES}
      class={extra}
    >
      {value && tabs.length > 1 && <Tabs label="Assignment" tabs={tabs} />}
      <Loaded from={live}>
        {(assignment) =>
          roles.includes(role) ? (
            <Content {...{ assignment, changes, reload, params }} />
          ) : (
            <Empty title="This page is for teachers" />
          )
        }
      </Loaded>
    </ClassPage>
  );
}
