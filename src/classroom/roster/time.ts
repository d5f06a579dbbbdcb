// Deadlines and the times of handing in, as people and spreadsheets spell them.
import { DateTime, FixedOffsetZone, IANAZone, SystemZone, type Zone } from "luxon";
import { fail, ok, type Result } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";

export type DateOrder = "dmy" | "mdy";

/** A moment, or all of a day where no time of day is given. */
export interface Period {
  readonly start: DateTime;
  readonly end: DateTime;
}

export interface TimeSettings {
  /** For a time that names none. Left out, it is the computer's. */
  readonly zone?: Zone;
  readonly dates?: DateOrder;
}

const CLOCK = /(?:T|\b)(\d\d?)(?::(\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*(?:([ap])\.?m\b\.?)?|\s*([ap])\.?m\b\.?)/i;
const ZONE_AFTER_CLOCK = /^(?:Z|UTC|GMT)?\s*(?:([+-]\d\d?)(?::?(\d\d))?)?$/i;
const FILLER =
  /\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?|at|of)\b|(?<=\d)(?:st|nd|rd|th)\b/gi;
const YEARS = ["yyyy", "yy"];
const CLEAR_FORMATS = [
  "yyyy M d",
  "yyyyMMdd",
  ...["MMM", "MMMM"].flatMap((month) => [
    ...YEARS.flatMap((year) => [`d ${month} ${year}`, `${month} d ${year}`]),
    `yyyy ${month} d`,
  ]),
];
const ORDERS = { dmy: "d M", mdy: "M d" };
const ENGLISH = { locale: "en-US", zone: "utc" };
/** What a spreadsheet shows of a date whose cell has lost its format: days since the end of 1899. */
const SERIAL = /^[3-6]\d{4}([.,]\d+)?$/;
const SERIAL_OF_1970 = 25_569;
const SECONDS_A_DAY = 86_400;

export function parseTime(cell: string, settings: TimeSettings = {}): Result<Period> {
  const refuse = (why: string) => fail("bad-time", `${quote(cell, 60)} ${why}`);
  const text = spelledOut(cell.normalize("NFKC").trim());
  const clock = CLOCK.exec(text);
  const zone = zoneOf(clock ? text.slice(clock.index + clock[0].length).trim() : "", settings.zone);
  const [day, other] = daysOf(clock ? text.slice(0, clock.index) : text, settings.dates);
  if (!day) return refuse("is not a date such as 2027-10-03 11:00.");
  if (!zone) return refuse("has an unknown time zone. Write it like +02:00, UTC or Europe/Berlin.");
  if (other && !other.equals(day)) {
    const [one, two] = [day, other].map((date) => date.toFormat("d MMMM"));
    return refuse(`could be ${one} or ${two}. Write the year first, or give --dates dmy or --dates mdy.`);
  }
  const date = { year: day.year, month: day.month, day: day.day };
  if (!clock) {
    const start = DateTime.fromObject(date, { zone });
    return ok({ start, end: start.endOf("day") });
  }
  const [hours, minute, second] = clock.slice(1, 4).map((digits) => Number(digits ?? 0));
  const half = (clock[4] ?? clock[5])?.toLowerCase();
  const hour = half ? (hours % 12) + (half === "p" ? 12 : 0) : hours;
  const start = DateTime.fromObject({ ...date, hour, minute, second }, { zone });
  if (!start.isValid || (half && hours > 12)) return refuse("has a time of day that does not exist.");
  if (start.hour !== hour % 24 || start.minute !== minute || start.getPossibleOffsets().length > 1)
    return refuse("is skipped or repeated when the clocks change. Add its time zone, like +02:00.");
  return ok({ start, end: start });
}

function spelledOut(text: string): string {
  if (/^1\d{9}(\d{3})?$/.test(text))
    return `${DateTime.fromMillis(Number(text.padEnd(13, "0")), ENGLISH).toISO()}`;
  if (!SERIAL.test(text)) return text;
  const seconds = Math.round((Number(text.replace(",", ".")) - SERIAL_OF_1970) * SECONDS_A_DAY);
  return DateTime.fromSeconds(seconds, ENGLISH).toFormat(
    /[.,]/.test(text) ? "yyyy-MM-dd HH:mm:ss" : "yyyy-MM-dd",
  );
}

function zoneOf(text: string, otherwise: Zone = SystemZone.instance): Zone | undefined {
  if (text === "") return otherwise;
  const offset = ZONE_AFTER_CLOCK.exec(text);
  if (offset) return FixedOffsetZone.parseSpecifier(`UTC${offset[1] ?? "+0"}:${offset[2] ?? "00"}`);
  // Short names are not taken: BST is Britain's to a person, and Bangladesh's to the zone database.
  return text.includes("/") && IANAZone.isValidZone(text) ? IANAZone.create(text) : undefined;
}

/** Every day that the text can mean. Those who write dots put the day first. */
function daysOf(text: string, order?: DateOrder): DateTime[] {
  const words = text
    .replace(FILLER, " ")
    .replace(/\bsept\b/i, "sep")
    .replace(/[\s,./-]+/g, " ")
    .trim();
  const firstOf = (formats: readonly string[]) => {
    for (const format of formats) {
      const day = DateTime.fromFormat(words, format, ENGLISH);
      if (day.isValid) return [day];
    }
    return [];
  };
  if (!/^\d\d? \d\d? \d+$/.test(words)) return firstOf(CLEAR_FORMATS);
  const known = order ?? (/\d\.\s?\d/.test(text) ? "dmy" : undefined);
  const orders = known ? [ORDERS[known]] : Object.values(ORDERS);
  return orders.flatMap((start) => firstOf(YEARS.map((year) => `${start} ${year}`)));
}

export function parseDeadline(text: string, dates?: DateOrder): Result<DateTime> {
  const period = parseTime(text, { dates });
  if (!period.ok) return period;
  const { start, end } = period.value;
  return start.equals(end)
    ? ok(start)
    : fail("bad-time", `${quote(text)} needs a time of day, such as 23:59.`);
}

/** Each 24 hours begun counts, whatever the clocks do meanwhile. */
export const daysAfter = (deadline: DateTime, time: DateTime) =>
  Math.max(0, Math.ceil((time.toMillis() - deadline.toMillis()) / (SECONDS_A_DAY * 1000)));
