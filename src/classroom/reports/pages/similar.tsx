// The teacher's pages about work that shares code.
import { counted } from "../../../core/text.ts";
import type { SourceFile } from "../../program.ts";
import {
  ABOUT_SIMILARITY,
  HOW_COMPARED,
  type Lines,
  linesIn,
  type Similarity,
  type SimilarPair,
} from "../../similarity/similarity.ts";
import { visible } from "../display.ts";
import { Bar, htmlPage, Name, Section, Table } from "./page.tsx";
import { shownLine } from "./source.tsx";

/** In a folder of their own, so that they are not handed out with the students' pages. */
export const pairPath = (rank: number) => `similar/pair-${rank + 1}.html`;

export interface Author {
  readonly name: string;
  readonly sources: readonly SourceFile[];
}

export function SimilarWork({ of, nameOf }: { of: Similarity; nameOf(id: string): string }) {
  const { compared, pairs, morePairs, groups } = of;
  // Names may hold commas.
  const names = (ids: readonly string[]) =>
    ids.map((id, index) => [index > 0 && " · ", <Name key={id} of={nameOf(id)} />]);
  const rows = pairs.map(({ left, right, percent }, rank) => [
    <a key={rank} href={pairPath(rank)}>
      {names([left, right])}
    </a>,
    <>
      {percent}%<Bar share={percent / 100} />
    </>,
  ]);
  return (
    <Section title="Similar work">
      <p>{pairs.length > 0 ? ABOUT_SIMILARITY : "No two submissions share much code."}</p>
      {groups.map((group) => (
        <p key={group[0]}>
          A group of {group.length}: {names(group)}
        </p>
      ))}
      {pairs.length > 0 && <Table head={["Students", "Similarity"]} numbers={["Similarity"]} rows={rows} />}
      <p class="faint">
        {morePairs > 0 && `Not shown: ${counted(morePairs, "less similar pair")}. `}
        {counted(compared, "submission")} had enough code to compare. {pairs.length > 0 && HOW_COMPARED}
      </p>
    </Section>
  );
}

export function pairPage(title: string, { percent, matches }: SimilarPair, left: Author, right: Author) {
  return htmlPage(
    title,
    `${left.name} and ${right.name}`,
    <>
      <p>
        This page is for the teacher. The two programs are {percent}% similar. {ABOUT_SIMILARITY}
      </p>
      <p class="faint">
        {HOW_COMPARED} <a href="../index.html">Back to the class</a>
      </p>
      {matches.map((match, index) => (
        <Section key={index} title={`Matching part ${index + 1}`}>
          <div class="side-by-side">
            <Part author={left} lines={match.left} />
            <Part author={right} lines={match.right} />
          </div>
        </Section>
      ))}
    </>,
  );
}

function Part({ author, lines }: { author: Author; lines: Lines }) {
  return (
    <div>
      <p>
        <Name of={author.name} /> · <code>{visible(lines.file)}</code>
      </p>
      <ol class="source" start={lines.from}>
        {linesIn(author.sources, lines).map((line, index) => (
          <li key={index}>{shownLine(line)}</li>
        ))}
      </ol>
    </div>
  );
}
