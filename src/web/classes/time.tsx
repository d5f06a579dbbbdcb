// Times, in the reader's own time zone.
import { useEffect, useMemo, useState } from "preact/hooks";

const MINUTE = 60_000;
const UNITS = [
  ["day", 24 * 60 * MINUTE],
  ["hour", 60 * MINUTE],
  ["minute", MINUTE],
] as const;

/** The words are English like the rest of the page, in the reader's own order if they have an English one. */
const LOCALE = navigator.languages.find((tag) => /^en-[A-Z]{2}$/.test(tag)) ?? "en-GB";
const SHORT = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;
const FULL = { ...SHORT, weekday: "short", year: "numeric", timeZoneName: "short" } as const;
const FORMATS = {
  short: new Intl.DateTimeFormat(LOCALE, SHORT),
  full: new Intl.DateTimeFormat(LOCALE, FULL),
  exact: new Intl.DateTimeFormat(LOCALE, { ...FULL, second: "2-digit" }),
};

export const OWN_ZONE = FORMATS.short.resolvedOptions().timeZone;

export function Time({ at, format = "full" }: { at: string; format?: keyof typeof FORMATS }) {
  return <time dateTime={at}>{FORMATS[format].format(new Date(at))}</time>;
}

/** Such as "in 3 days" or "5 minutes ago". It rounds down, and so never promises more time than there is. */
export function fromNow(at: string, now: number): string {
  const ahead = Date.parse(at) - now;
  if (Math.abs(ahead) < MINUTE) return ahead < 0 ? "just now" : "in less than a minute";
  const [unit, length] = UNITS.find(([, size]) => Math.abs(ahead) >= 2 * size) ?? UNITS[2];
  return new Intl.RelativeTimeFormat("en").format(Math.trunc(ahead / length), unit);
}

/** The time as it goes on. Given the server's, it follows that, since the computer's own clock may be wrong. */
export function useNow(serverTime?: string): number {
  const offset = useMemo(() => (serverTime ? Date.parse(serverTime) - Date.now() : 0), [serverTime]);
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), MINUTE / 12);
    return () => clearInterval(timer);
  }, []);
  return Date.now() + offset;
}
