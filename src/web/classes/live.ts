// An assignment that stays up to date, through the server's events.
import { useEffect, useRef, useState } from "preact/hooks";
import type { AssignmentView } from "../../classroom/api/assignments.ts";
import type { LiveEvent } from "../../classroom/api/submissions.ts";
import { useLatest, useListener } from "../platform/hooks.ts";
import { isSignedOut, urlOf } from "./api.ts";
import { type Fetched, useReply } from "./requests.ts";

const RECONNECT_MILLISECONDS = 5000;
/** Before a deadline, a class's attempts come faster than a table can be drawn. */
const GATHER_MILLISECONDS = 500;

/** A browser allows a server only six connections, so a hidden tab gives its own up, and catches up later. */
function useEvents(assignmentId: string, isWanted: boolean, onEvent: (event: LiveEvent) => void): void {
  const latest = useLatest(onEvent);
  const [isHidden, setHidden] = useState(document.hidden);
  const [tries, setTries] = useState(0);
  useListener("visibilitychange", () => setHidden(document.hidden));
  useListener("online", () => setTries(tries + 1));
  const isOn = isWanted && !isHidden && !isSignedOut.value;
  useEffect(() => {
    if (!isOn) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const source = new EventSource(urlOf("events", { assignmentId }));
    source.onmessage = ({ data }) => latest.current(JSON.parse(data));
    source.onerror = () => {
      source.close();
      // A stream does not say why it failed. The next fetch does.
      latest.current({ type: "changed" });
      timer = setTimeout(
        () => setTries((count) => count + 1),
        RECONNECT_MILLISECONDS * (0.5 + Math.random()),
      );
    };
    return () => {
      source.close();
      clearTimeout(timer);
    };
  }, [assignmentId, isOn, tries]);
}

export interface LiveAssignment extends Fetched<AssignmentView> {
  /** Counts the changes that this user may see: give it to `useReply` as `refreshOn`. */
  readonly changes: number;
}

/** It holds one connection, so call it once on a page. */
export function useAssignment(assignmentId: string, as?: "student"): LiveAssignment {
  const fetched = useReply("assignment", { assignmentId }, { query: { as }, remember: true });
  const { value } = fetched;
  const [changes, setChanges] = useState(0);
  const [places, setPlaces] = useState<Readonly<Record<string, number | undefined>>>({});

  const gathering = useRef<ReturnType<typeof setTimeout>>(undefined);
  function countChange() {
    clearTimeout(gathering.current);
    gathering.current = undefined;
    setChanges((count) => count + 1);
  }

  useEvents(assignmentId, value !== undefined, (event) => {
    if (event.type === "attempt") {
      setPlaces((known) => (known[event.id] === event.place ? known : { ...known, [event.id]: event.place }));
      // A whole class moves up at once, and must not all ask the server again.
      if (event.place !== undefined) return;
    }
    // Staff hear of every student's attempts, which change nothing in their own view.
    const isOthers =
      event.type === "attempt" &&
      value?.role !== "student" &&
      !value?.attempts.some(({ id }) => id === event.id);
    if (isOthers) gathering.current ??= setTimeout(countChange, GATHER_MILLISECONDS);
    else {
      countChange();
      fetched.reload();
    }
  });
  const attempts = (value?.attempts ?? []).map((one) =>
    one.status === "queued" ? { ...one, place: places[one.id] ?? one.place } : one,
  );
  return { ...fetched, value: value && { ...value, attempts }, changes };
}
