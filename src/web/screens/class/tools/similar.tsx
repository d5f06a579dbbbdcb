// Submissions with similar code. It changes no mark and accuses nobody.
import type { Comparison } from "../../../../classroom/api/releasing.ts";
import { ABOUT_SIMILARITY, HOW_COMPARED } from "../../../../classroom/similarity/similarity.ts";
import { counted, formatNumber, listed } from "../../../../core/text.ts";
import { call } from "../../../classes/api.ts";
import type { Shown } from "../../../classes/assignment-page.tsx";
import { Failure } from "../../../classes/form.tsx";
import { Empty, Loaded, Note, Panel } from "../../../classes/frame.tsx";
import { useAction, useReply } from "../../../classes/requests.ts";
import { Time } from "../../../classes/time.tsx";
import { Button } from "../../../ui/button.tsx";
import { Bar, LongList } from "./parts.tsx";

const LEFT_OUT = "Starter code, code that most of the class shares, and team-mates are left out.";

type Pair = Comparison["pairs"][number];

export const namesOf = ({ authors }: Pair["left"]) => authors.join(" & ");
export const pairPath = (assignmentId: string, { left, right }: Pair) =>
  `/assignments/${assignmentId}/similar/${left.submissionId}/${right.submissionId}`;

export function Similar({ assignment: { id: assignmentId }, changes }: Shown) {
  const fetched = useReply("comparison", { assignmentId }, { refreshOn: changes, remember: true });
  const action = useAction();
  return (
    <Loaded from={fetched} quiet>
      {(found) => {
        const { state, error, comparedAt, compared, isOutdated } = found;
        return (
          <>
            <div class="toolbar-row">
              <p role="status">
                {state === "running" ? (
                  "Comparing the submissions… You can leave this page and come back."
                ) : comparedAt ? (
                  <>
                    Compared {counted(compared, "submission")} on <Time at={comparedAt} format="short" />.
                  </>
                ) : (
                  "The submissions have not been compared yet."
                )}
              </p>
              <Button
                kind={!comparedAt || isOutdated ? "primary" : "plain"}
                icon="compare"
                disabled={state === "running" || action.isBusy}
                onClick={() => action.run(() => call("compare", { assignmentId }).then(fetched.reload))}
              >
                {comparedAt ? "Compare again" : "Compare the submissions"}
              </Button>
            </div>
            <Failure of={action} />
            {state === "failed" && <Note>{error}</Note>}
            {isOutdated && state !== "running" && (
              <Note kind="plain">
                The attempts that count have changed since then. Compare again to include them.
              </Note>
            )}
            {found.pairs.length > 0 ? (
              <Found {...found} assignmentId={assignmentId} />
            ) : comparedAt ? (
              <Empty title={compared < 2 ? "Too few submissions to compare" : "No similar work was found"}>
                <p>
                  {compared < 2
                    ? "At least two must be marked, and have enough code of their own."
                    : LEFT_OUT}
                </p>
              </Empty>
            ) : (
              <Empty title="Find submissions that share code">
                <p>
                  Shared code is found even if it was renamed, reordered or moved to another file. {LEFT_OUT}
                </p>
              </Empty>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function Found({ assignmentId, pairs, morePairs, groups }: Comparison & { assignmentId: string }) {
  return (
    <div class="two-columns">
      <Panel title="Pairs, the most similar first">
        <LongList items={pairs} first={25}>
          {(pair) => (
            <li key={pairPath(assignmentId, pair)}>
              <span>
                <a href={`#${pairPath(assignmentId, pair)}`}>
                  {namesOf(pair.left)} <span class="muted">and</span> {namesOf(pair.right)}
                </a>
              </span>
              <Bar share={pair.percent / 100} />
              <span class="figure">{pair.percent}%</span>
            </li>
          )}
        </LongList>
        {morePairs > 0 && (
          <p class="muted">Less similar pairs that are not listed: {formatNumber(morePairs)}.</p>
        )}
      </Panel>
      <div class="stack">
        <Panel title="How to read this">
          <p>{ABOUT_SIMILARITY}</p>
          <p class="muted">{HOW_COMPARED} Team-mates are not compared. Students do not see this page.</p>
        </Panel>
        {groups.length > 0 && (
          <Panel title="Groups with similar code">
            <LongList items={groups}>
              {(group) => (
                <li key={group[0].submissionId}>
                  <span>{listed(group.map(namesOf))}</span>
                  <span class="tag">{group.length}</span>
                </li>
              )}
            </LongList>
          </Panel>
        )}
      </div>
    </div>
  );
}
