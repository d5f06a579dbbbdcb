import caverns from "../../../levels/pacman/caverns.txt?raw";
import courtyard from "../../../levels/pacman/courtyard.txt?raw";
import rings from "../../../levels/pacman/rings.txt?raw";

/** Players choose these by number, counted from 1, or by name. */
export const BUILT_IN_MAPS = [
  { name: "courtyard", description: "a small yard with many paths", text: courtyard },
  { name: "rings", description: "corridors within corridors, and few doors", text: rings },
  { name: "caverns", description: "wide caves joined by narrow passages", text: caverns },
] as const;
