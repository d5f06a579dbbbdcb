// Two similar submissions, side by side.
import "../styles.ts";
import type { ComparedPair } from "../../../../classroom/api/releasing.ts";
import { ABOUT_SIMILARITY } from "../../../../classroom/similarity/similarity.ts";
import { counted } from "../../../../core/text.ts";
import { assignmentScreen, STAFF } from "../../../classes/assignment-page.tsx";
import { Empty, Loaded } from "../../../classes/frame.tsx";
import { useReply } from "../../../classes/requests.ts";
import { useDraft } from "../../../classes/session.ts";
import { SourceFile } from "../../../classes/source.tsx";
import type { ScreenProps } from "../../../platform/router.ts";
import { LinkButton } from "../../../ui/button.tsx";
import { Choice } from "../../../ui/field.tsx";
import { LongList, reviewPath } from "./parts.tsx";
import { namesOf, pairPath } from "./similar.tsx";

const SIDES = ["left", "right"] as const;
const VIEWS = [
  { value: false, label: "Matching parts" },
  { value: true, label: "Whole files" },
];
const sizeOf = ({ from, to }: Lines) => to - from;
const nothing = () => null;

export const PairScreen = assignmentScreen(Pair, { roles: STAFF, class: "class-wide" });

function Pair({ params: [assignmentId, left, right] }: ScreenProps) {
  const fetched = useReply("comparedPair", { assignmentId }, { query: { left, right } });
  const pairs = useReply("comparison", { assignmentId }, { remember: true }).value?.pairs ?? [];
  const at = pairs.findIndex((one) => one.left.submissionId === left && one.right.submissionId === right);
  const [isWhole, setWhole] = useDraft("whole files", false);
  const all = (
    <LinkButton kind="quiet" icon="back" to={`/assignments/${assignmentId}/similar`}>
      All pairs
    </LinkButton>
  );
  if (fetched.failure?.code === "not-found")
    return <Empty title="This pair is not in the latest comparison">{all}</Empty>;
  return (
    <Loaded from={fetched} quiet>
      {(pair) => (
        <>
          <div class="toolbar-row">
            <h2>
              {pair.percent}% similar, in {counted(pair.matches.length, "part")}
            </h2>
            <Choice label="Show" hideLabel options={VIEWS} value={isWhole} onChange={setWhole} />
            {all}
            {at >= 0 && pairs[at + 1] && (
              <LinkButton to={pairPath(assignmentId, pairs[at + 1])}>Next pair</LinkButton>
            )}
          </div>
          <p class="field-hint muted">{ABOUT_SIMILARITY}</p>
          {isWhole ? (
            <div class="sides">
              {SIDES.map((side) => (
                <Code key={side} {...{ assignmentId, pair, side }} />
              ))}
            </div>
          ) : (
            <LongList
              items={pair.matches.toSorted((one, other) => sizeOf(other.left) - sizeOf(one.left))}
              class="stack"
            >
              {(match, index) => (
                <li key={index} class="sides">
                  {SIDES.map((side) => (
                    <Code key={side} {...{ assignmentId, pair, side }} only={match[side]} />
                  ))}
                </li>
              )}
            </LongList>
          )}
        </>
      )}
    </Loaded>
  );
}

type Lines = ComparedPair["matches"][number]["left"];

interface CodeProps {
  readonly assignmentId: string;
  readonly pair: ComparedPair;
  readonly side: (typeof SIDES)[number];
  readonly only?: Lines;
}

/** One side's files with every match marked, or `only` one match. */
function Code({ assignmentId, pair, side, only }: CodeProps) {
  const matches = only ? [only] : pair.matches.map((match) => match[side]);
  const files = pair[side].sources.filter(({ path }) => !only || path === only.file);
  return (
    <div class="card">
      <p class="side-name">
        <a href={`#${reviewPath(assignmentId, pair[side].submissionId)}`}>{namesOf(pair[side])}</a>
      </p>
      {files.map(({ path, text }) => {
        const isMatch = (line: number) =>
          matches.some(({ file, from, to }) => file === path && from <= line && line <= to);
        return (
          <SourceFile
            key={path}
            {...{ path, text }}
            under={nothing}
            isShown={only && isMatch}
            classOf={(line) => (isMatch(line) ? "is-match" : "")}
          />
        );
      })}
    </div>
  );
}
