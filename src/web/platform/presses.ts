// Remembers the last press, so that the second half of a double tap cannot land on what the first one brought up.

const CONTROL = "a, button, label, input, summary, [role=application]";
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 32;

interface Press {
  readonly x: number;
  readonly y: number;
  readonly control: Element | null | undefined;
  /** A series of windows shares its buttons, and only the heading tells them apart. */
  readonly heading: string | null | undefined;
}

let last: Press | undefined;
let releasedAt = 0;
let isStray = false;
let enteredOn: EventTarget | null = null;

/** Whether an element has the focus only because it was clicked, and not because Tab led to it. */
export function wasClicked(element: Element): boolean {
  return last?.control?.contains(element) ?? false;
}

export function watchPresses(): void {
  let before: Press | undefined;
  let isMouse = false;
  const judge = (event: MouseEvent, isSecond: boolean) => {
    isStray = isSecond && before !== undefined && hasMadeWay(before, event);
    if (!isStray) return;
    last = before;
    event.target?.dispatchEvent(new PointerEvent("pointercancel", { bubbles: true }));
  };
  const dropIfStray = (event: Event) => {
    if (!isStray) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ) => addEventListener(type, listener, { capture: true });

  listen("pointerdown", (event) => {
    [before, last] = [last, pressAt(event.clientX, event.clientY)];
    isMouse = event.pointerType === "mouse";
    judge(event, !isMouse && event.timeStamp - releasedAt < DOUBLE_TAP_MS);
    dropIfStray(event);
  });
  // The system counts a mouse's clicks, at the speed that its user has set, but only this event tells.
  listen("mousedown", (event) => {
    if (isMouse) judge(event, event.detail > 1);
    dropIfStray(event);
  });
  listen("pointerup", (event) => {
    releasedAt = event.timeStamp;
  });
  listen("click", (event) => {
    // A click without a count comes from a key or a screen reader.
    if (event.detail > 0) dropIfStray(event);
  });
  listen("keydown", (event) => {
    if (event.key === "Tab") last = undefined;
    if (event.key !== "Enter") return;
    if (!event.repeat) enteredOn = event.target;
    else if (event.target !== enteredOn) event.preventDefault();
  });
}

function pressAt(x: number, y: number): Press {
  const control = document.elementFromPoint(x, y)?.closest(CONTROL);
  return { x, y, control, heading: control?.closest("dialog")?.querySelector("h2")?.textContent };
}

/** Whether `next` is in the same place as `press`, where something else now is. */
function hasMadeWay(press: Press, next: MouseEvent): boolean {
  if (!press.control || Math.hypot(next.clientX - press.x, next.clientY - press.y) > DOUBLE_TAP_PX)
    return false;
  const now = pressAt(press.x, press.y);
  return now.control !== press.control || now.heading !== press.heading;
}
