// All the source files, with the comments and our findings under their lines.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Comment } from "../../../classroom/api/reviews.ts";
import { visible } from "../../../classroom/reports/display.ts";
import { groupBy } from "../../../core/groups.ts";
import { CommentCard, lastLineOf, SourceFile } from "../../classes/source.tsx";
import { IconButton } from "../../ui/button.tsx";
import { CommentEditor } from "./comment-editor.tsx";
import { covers, type Place, placeOf } from "./cursor.ts";
import type { Review } from "./use-review.ts";

export function CodePane({ review }: { review: Review }) {
  const { screen, state, cursor, writing, suggestion, files } = review;
  const box = useRef<HTMLDivElement>(null);
  const selected = placeOf(cursor);
  // A comment whose line is not on screen stands with those about the whole work, and is not lost from sight.
  const keyOf = (place: Place) => {
    const [line, length] = [lastLineOf(place), files.find(({ path }) => path === place.file)?.lines];
    return line && length ? `${Math.min(line, length)} ${place.file}` : "";
  };
  const comments = groupBy(state.comments, keyOf);
  const findings = groupBy(
    state.suggestions.flatMap((of) =>
      of.decision === "dismissed" ? [] : of.places.map((place) => ({ ...place, of })),
    ),
    keyOf,
  );

  useLayoutEffect(() => {
    const [pane, line] = [box.current?.parentElement, box.current?.querySelector(".is-cursor")];
    if (!pane || !line) return;
    const [frame, { top, bottom }] = [pane.getBoundingClientRect(), line.getBoundingClientRect()];
    const margin = Math.min(90, frame.height / 4);
    if (top >= frame.top + margin / 2 && bottom <= frame.bottom - margin) return;
    // A step scrolls by a step. After a jump, what follows the line is what there is to read.
    const isStep = top > frame.top && bottom > frame.bottom - margin && bottom < frame.bottom - margin + 40;
    pane.scrollTop += isStep ? bottom - frame.bottom + margin : top - frame.top - margin / 2 - 20;
  }, [cursor]);

  function onClick({ target, shiftKey }: MouseEvent) {
    const row = (target as Element).closest<HTMLElement>(".source-line");
    if (!row) return;
    const file = row.closest<HTMLElement>(".source")?.dataset.file;
    const anchor = shiftKey && file === cursor.file ? (cursor.anchor ?? cursor.line) : undefined;
    review.moveTo({ file, line: Number(row.dataset.line), anchor });
  }

  const card = (comment: Comment) => (
    <CommentCard key={comment.id} comment={comment} all={state.comments} parts={state.parts}>
      <IconButton icon="edit" label="Edit the comment" onClick={() => review.write(comment)} />
      <IconButton icon="trash" label="Remove the comment" onClick={() => review.remove(comment)} />
    </CommentCard>
  );

  function under(key: string, isCursor: boolean) {
    const isWritten = writing && keyOf(writing.place) === key;
    if (!isWritten && !comments.has(key) && !findings.has(key)) return null;
    const shown = findings.get(key)?.filter((one) => isCursor || keyOf(one.of.places[0]) === key);
    return (
      <>
        {shown?.map(({ of, message }, index) => (
          <div key={index} class={`remark review-finding ${of === suggestion ? "is-current" : ""}`}>
            <p>
              <b>{of.title}:</b> {visible(message)}
            </p>
            <span class="tag tag-plain">{of.decision ? "Accepted" : "Suggested"}</span>
          </div>
        ))}
        {comments.get(key)?.map((comment) => comment.id !== writing?.id && card(comment))}
        {isWritten && <CommentEditor key={writing.id} review={review} writing={writing} />}
      </>
    );
  }

  function classOf(file: string, line: number) {
    const isCursor = file === cursor.file && line === cursor.line;
    return [
      isCursor && "is-cursor",
      covers(selected, { file, line }) && "is-selected",
      findings.has(`${line} ${file}`) && "has-finding",
      state.comments.some((comment) => covers(comment, { file, line })) && "is-commented",
    ]
      .filter(Boolean)
      .join(" ");
  }

  return (
    // biome-ignore lint/a11y: the screen's keys choose a line too
    <div
      ref={box}
      class="review-code"
      onClick={onClick}
      onDblClick={(event) => isOnLine(event) && review.write()}
    >
      <h2 class="visually-hidden">The code</h2>
      <div class="source whole-work">
        <button
          type="button"
          class={`review-item ${cursor.file ? "" : "is-cursor is-selected"}`}
          onClick={() => review.moveTo({})}
        >
          {files.length > 0 ? "The whole work" : "The marker found no source files"}
        </button>
        {under("", false)}
      </div>
      {screen.sources.map(({ path, text }) => (
        <SourceFile
          key={path}
          {...{ path, text }}
          classOf={(line) => classOf(path, line)}
          under={(line) => under(`${line} ${path}`, path === cursor.file && line === cursor.line)}
        />
      ))}
    </div>
  );
}

const isOnLine = ({ target }: MouseEvent) => (target as Element).closest(".source-line") !== null;
