import { HelpTerms } from "../ui/help.tsx";

/** The part of the help that Stones and Pacman share, after each game's own keys. */
export function KeyHelp({ keys }: { keys: readonly (readonly [string, string])[] }) {
  return (
    <>
      <HelpTerms terms={[...keys, ["Z Y", "Undo and redo"], ["H", "A hint: the best next move"]]} />
      <p>
        <b>Par</b> is the fewest moves that win. A win earns one star, coming within a quarter of par earns
        two, and par without a hint or the solution earns three.
      </p>
    </>
  );
}
