import type { ComponentChildren } from "preact";
import type { Question } from "../../../../classroom/api/questions.ts";
import { Time } from "../../../classes/time.tsx";

/** What someone typed, with its line breaks and indentation. */
export function Typed({ text }: { text: string }) {
  return (
    <p class="typed" dir="auto">
      {text}
    </p>
  );
}

export function Asked({
  question,
  title,
  children,
}: {
  question: Question;
  title: string;
  children?: ComponentChildren;
}) {
  return (
    <>
      <div class="asked">
        <h3>{title}</h3>
        <span class="muted">
          <Time at={question.askedAt} format="short" />
        </span>
        {children}
      </div>
      <Typed text={question.text} />
    </>
  );
}

export function Answer({ text, by, at }: NonNullable<Question["answer"]>) {
  return (
    <blockquote class="answer">
      <p class="field-hint muted">
        {by} answered on <Time at={at} format="short" />
      </p>
      <Typed text={text} />
    </blockquote>
  );
}
