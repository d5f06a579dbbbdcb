type Brush = (text: string) => string;

/** How a report is coloured. The terminal supplies one; files get none. */
export type Paint = Readonly<
  Record<"good" | "bad" | "held" | "faint" | "strong" | "wanted" | "unwanted", Brush>
>;

const plain: Brush = (text) => text;

export const NO_PAINT: Paint = {
  good: plain,
  bad: plain,
  held: plain,
  faint: plain,
  strong: plain,
  wanted: plain,
  unwanted: plain,
};
