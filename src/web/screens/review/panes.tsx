// What stands in place of the code: the attempts, the maps and the written report, and the history.
import { useMemo, useState } from "preact/hooks";
import type { ReviewScreen } from "../../../classroom/api/review-screen.ts";
import { visible } from "../../../classroom/reports/display.ts";
import { readMap } from "../../../games/pacman/map/read.ts";
import { ghostColour } from "../../art/sprite.tsx";
import { Board } from "../../board/board.tsx";
import type { Piece } from "../../board/piece.tsx";
import { call, download } from "../../classes/api.ts";
import { Checkbox, Failure } from "../../classes/form.tsx";
import { Loaded } from "../../classes/frame.tsx";
import { visibleCode } from "../../classes/highlight.ts";
import { Outcome } from "../../classes/report.tsx";
import { useAction, useReply } from "../../classes/requests.ts";
import { Time } from "../../classes/time.tsx";
import { Button } from "../../ui/button.tsx";
import { differences } from "./differences.ts";
import type { Review } from "./use-review.ts";

export function AttemptsPane({ screen, open }: { screen: ReviewScreen; open: (id: string) => void }) {
  const { attempts, submission, counting } = screen;
  const at = attempts.findIndex(({ id }) => id === submission.id);
  const [chosen, choose] = useState(
    screen.otherReview?.submissionId ?? (attempts[at - 1] ?? attempts[at + 1])?.id,
  );
  const other = attempts.findIndex(({ id }) => id === chosen);
  const action = useAction();
  return (
    <div class="stack">
      <ul class="review-attempts">
        {attempts.map((attempt, index) => (
          <li key={attempt.id} class="row">
            <b>Attempt {index + 1}</b>
            <Time at={attempt.receivedAt} format="short" />
            <Outcome of={attempt} />
            {attempt.id === counting && <span class="tag">Counts</span>}
            {attempt.hasReview && <span class="tag tag-plain">Has a review</span>}
            {index === at ? (
              <Button
                icon="save"
                onClick={() => action.run(() => download("files", { submissionId: attempt.id }))}
              >
                Download
              </Button>
            ) : (
              <>
                <Button pressed={index === other} onClick={() => choose(attempt.id)}>
                  Compare
                </Button>
                <Button onClick={() => open(attempt.id)}>Open</Button>
              </>
            )}
          </li>
        ))}
      </ul>
      <Failure of={action} />
      {other < 0 ? (
        <p class="muted">This is the student's only attempt.</p>
      ) : (
        <>
          <h2>{`From attempt ${Math.min(at, other) + 1} to attempt ${Math.max(at, other) + 1}`}</h2>
          <Differences sources={screen.sources} submissionId={attempts[other].id} isEarlier={other < at} />
        </>
      )}
    </div>
  );
}

const LINE_KINDS: Readonly<Record<string, string>> = { "+": "line-added", "-": "line-removed" };

function Differences(props: Pick<ReviewScreen, "sources"> & { submissionId: string; isEarlier: boolean }) {
  const { sources, submissionId, isEarlier } = props;
  const fetched = useReply("sources", { submissionId });
  const others = fetched.value?.sources;
  const files = useMemo(
    () => others && (isEarlier ? differences(others, sources) : differences(sources, others)),
    [others],
  );
  return (
    <Loaded from={{ ...fetched, value: files }}>
      {(all) =>
        all.length === 0 ? (
          <p>The source files are the same.</p>
        ) : (
          all.map(({ path, hunks }) => (
            <div key={path} class="source difference">
              <h3>{visible(path)}</h3>
              {!hunks && <p>Too much has changed to show here. Open each attempt to read it.</p>}
              {hunks?.map(({ newStart, lines }, index) => (
                <pre key={index}>
                  <div class="muted">{`Line ${newStart}`}</div>
                  {lines.map((line, index) => (
                    <div
                      key={index}
                      class={LINE_KINDS[line[0]]}
                    >{`${line[0]} ${visibleCode(line.slice(1))}`}</div>
                  ))}
                </pre>
              ))}
            </div>
          ))
        )
      }
    </Loaded>
  );
}

export function MapsPane({ screen: { submission, reportText } }: { screen: ReviewScreen }) {
  const { id: submissionId, maps, report } = submission;
  const action = useAction();
  return (
    <div class="stack">
      {maps && <p>{maps.summary}</p>}
      <div class="review-maps">
        {maps?.files.map(({ file, fault, rows }) => (
          <figure key={file}>
            {rows && <MapPicture file={file} text={rows.join("\n")} />}
            <figcaption>
              <b>{visible(file)}</b> {fault ? visible(fault) : <span class="tag tag-good">Regulation</span>}
            </figcaption>
          </figure>
        ))}
      </div>
      <div class="toolbar-row">
        <h2>{report?.file ? "The written report" : "No written report was handed in"}</h2>
        {report?.file && (
          <Button icon="save" onClick={() => action.run(() => download("writtenReport", { submissionId }))}>
            Download {visible(report.file)}
          </Button>
        )}
      </div>
      <Failure of={action} />
      {reportText && (
        <p class="written-report" dir="auto">
          {reportText}
        </p>
      )}
    </div>
  );
}

function MapPicture({ file, text }: { file: string; text: string }) {
  const map = useMemo(() => readMap(text), [text]);
  if (!map.ok) return null;
  const { grid, ghosts, deghosts, start } = map.value.level;
  const pieces: Piece[] = [
    ...deghosts.map((cell): Piece => ({ id: cell, cell, sprite: "de-ghost" })),
    ...ghosts.map((cell, index): Piece => ({ id: cell, cell, sprite: "ghost", class: ghostColour(index) })),
    { id: "pacman", cell: start, sprite: "pacman" },
  ];
  return (
    <div class="map-picture">
      <Board grid={grid} pieces={pieces} label={`The map in ${file}`} showWhole />
    </div>
  );
}

export function LogPane({ review: { reviewing, screen, state } }: { review: Review }) {
  const { assignmentId } = reviewing;
  const [isOfAll, setOfAll] = useState(false);
  const [before, setBefore] = useState<string>();
  const query = { before, submissionId: isOfAll ? undefined : screen.submission.id };
  const log = useReply("changes", { assignmentId }, { query, refreshOn: state.version });
  const action = useAction();
  const undo = (id: number) =>
    action.run(() => call("undo", { assignmentId, changeId: `${id}` }).then(() => reviewing.refresh()));
  function widen(isOn: boolean) {
    setOfAll(isOn);
    setBefore(undefined);
  }
  return (
    <div class="stack">
      <Checkbox label="Show the changes for all students" checked={isOfAll} onChange={widen} />
      <Failure of={action} />
      <Loaded from={log}>
        {({ changes, hasMore }) => (
          <>
            {changes.length === 0 && <p class="muted">Nothing has been changed yet.</p>}
            <ul class="review-log">
              {changes.map(({ id, at, by, what, authors, markBefore, markAfter, canUndo }) => (
                <li key={id} class="toolbar-row">
                  <div>
                    <p class="muted">
                      <b>{by}</b>, <Time at={at} format="short" />
                      {isOfAll && authors.length > 0 && ` · ${authors.join(", ")}`}
                      {markBefore !== markAfter &&
                        ` · Mark: ${markBefore ?? "none"} → ${markAfter ?? "none"}`}
                    </p>
                    {what.map((line, index) => (
                      <p key={index}>{line}</p>
                    ))}
                  </div>
                  {canUndo && <Button onClick={() => undo(id)}>Undo this</Button>}
                </li>
              ))}
            </ul>
            <div class="row">
              {before && <Button onClick={() => setBefore(undefined)}>Newest changes</Button>}
              {hasMore && <Button onClick={() => setBefore(`${changes.at(-1)?.id}`)}>Older changes</Button>}
            </div>
          </>
        )}
      </Loaded>
    </div>
  );
}
