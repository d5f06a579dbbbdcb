// Where the class needs help.
import { STUCK_AFTER } from "../../../../classroom/api/questions.ts";
import { counted, formatNumber } from "../../../../core/text.ts";
import type { Shown } from "../../../classes/assignment-page.tsx";
import { Loaded, Panel } from "../../../classes/frame.tsx";
import { useReply } from "../../../classes/requests.ts";
import { Bar, LongList } from "./parts.tsx";

export function Insights({ assignment: { id: assignmentId }, changes }: Shown) {
  const fetched = useReply("insights", { assignmentId }, { refreshOn: changes, remember: true });
  const linkTo = (memberId: string, name: string) => (
    <a href={`#/assignments/${assignmentId}/students/${memberId}`}>{name}</a>
  );
  const withCount = (title: string, { length }: readonly unknown[]) =>
    length > 0 ? `${title} (${formatNumber(length)})` : title;
  return (
    <Loaded from={fetched} quiet>
      {({ marked, failingChecks, stuck, notStarted }) => (
        <div class="two-columns">
          <Panel title="Checks that fail most often">
            <p class="muted">
              {marked === 0
                ? "They appear here when the first attempts have been marked."
                : failingChecks.length === 0
                  ? `No check fails in the ${counted(marked, "marked submission")}.`
                  : "Only the attempt that counts is included. If nearly everyone fails a check, the check or the task sheet may be wrong."}
            </p>
            {failingChecks.length > 0 && (
              <LongList items={failingChecks}>
                {({ task, check, failed }) => (
                  <li key={`${task} ${check}`}>
                    <span>
                      <b>{check}</b> <small class="muted">{task}</small>
                    </span>
                    <Bar share={failed / marked} />
                    <span class="figure">
                      {formatNumber(failed)} of {formatNumber(marked)}
                    </span>
                  </li>
                )}
              </LongList>
            )}
          </Panel>
          <div class="stack">
            <Panel title={withCount("Stuck", stuck)}>
              <p class="muted">
                {stuck.length > 0 ? "These students have" : "Nobody has"} stopped at the same task in their
                last {STUCK_AFTER} attempts or more.
              </p>
              {stuck.length > 0 && (
                <LongList items={stuck}>
                  {({ memberId, name, task, attempts }) => (
                    <li key={memberId}>
                      <span>
                        {linkTo(memberId, name)} <small class="muted">{task}</small>
                      </span>
                      <span class="tag">{counted(attempts, "attempt")}</span>
                    </li>
                  )}
                </LongList>
              )}
            </Panel>
            <Panel title={withCount("Not started", notStarted)}>
              <p class="muted">
                {notStarted.length > 0
                  ? "These students have not handed in anything."
                  : "Every student has handed in."}
              </p>
              {notStarted.length > 0 && (
                <LongList items={notStarted}>
                  {({ memberId, name, hasJoined }) => (
                    <li key={memberId}>
                      <span>{linkTo(memberId, name)}</span>
                      {!hasJoined && <span class="tag tag-plain">Has not joined</span>}
                    </li>
                  )}
                </LongList>
              )}
            </Panel>
          </div>
        </div>
      )}
    </Loaded>
  );
}
