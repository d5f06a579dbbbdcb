const SHINE = { stroke: "none", fill: "#fff", opacity: 0.45 };
const WOOD = "#b9662d";
const DARK_WOOD = "#8f4a1f";

const STONE_SHAPES = [
  ["M4 35 9 16l14-8 16 7 5 21-7 8H11z", "#a9c4d8"],
  ["M4 31C4 17 13 9 25 9s19 10 19 22c0 10-7 13-20 13S4 41 4 31z", "#eaa98c"],
  ["M6 40 5 21 16 9h17l10 13-1 18-5 4H11z", "#b4cf94"],
  ["M3 33 12 13l15-7 12 10 6 18-9 10H12z", "#d3b6ea"],
  ["M5 37C2 24 9 8 22 8c15 0 23 14 22 27-1 8-9 9-19 9S7 44 5 37z", "#f3d57e"],
  ["M4 27 11 11l19-3 13 11 1 17-10 8H10z", "#92d5cb"],
];

/** One of six stones, counted from 0, with a character on it. */
export function stone(shape: number, symbol: string) {
  const [outline, fill] = STONE_SHAPES[shape];
  return (
    <>
      <path d={outline} fill={fill} />
      <path d="M12 22q2-6 8-8" stroke="#fff" opacity=".6" />
      <text x="24.5" y="35.5" class="stone-symbol">
        {symbol}
      </text>
    </>
  );
}

const chestBox = (
  <>
    <path d="M5 27h38l-1.5 17.5h-35z" fill={DARK_WOOD} />
    <path d="M6 33h36M6 39h36" stroke-width=".6" />
    <path d="M9.5 27h4.5v17.5h-4zM34 27h4.5l-.5 17.5h-4z" fill="var(--gold)" />
  </>
);

export const THINGS = {
  square: (
    <>
      <rect x="8" y="8" width="32" height="32" rx="3" fill="var(--square)" />
      <path d="M10 10h28l-6 6H16v16l-6 6z" {...SHINE} />
      <path d="M38 38H10l6-6h16V16l6-6z" stroke="none" fill="#000" opacity=".18" />
    </>
  ),
  circle: (
    <>
      <circle cx="24" cy="24" r="17.5" fill="var(--circle)" />
      <circle cx="24" cy="24" r="11.5" stroke="#b9800f" />
      <path d="M24 16.5l2 5.5 5.5 2-5.5 2-2 5.5-2-5.5-5.5-2 5.5-2z" fill="#fff8dc" stroke="none" />
    </>
  ),
  triangle: (
    <>
      <path d="M24 6 43 40H5z" fill="var(--triangle)" />
      <path d="M24 9v19.5L7.5 38.5z" {...SHINE} />
      <path d="M7.5 38.8 24 28.5l16.5 10.3z" stroke="none" fill="#000" opacity=".18" />
    </>
  ),
  trap: (
    <>
      <ellipse cx="24" cy="30" rx="20" ry="12" fill="#4a2018" stroke="var(--bad)" />
      <path d="M9 32l5-16 5 16zM29 32l5-16 5 16zM18.5 37 24 13l5.5 24z" fill="#dcd8cf" stroke-width="1.8" />
    </>
  ),
  wishlist: (
    <g stroke-width="2">
      <path d="M10 8h28v32H10z" fill="#fff3d0" />
      <rect x="6" y="3" width="36" height="7" rx="3.5" fill="#e6c482" />
      <rect x="6" y="38" width="36" height="7" rx="3.5" fill="#e6c482" />
      <path d="M24 17h9M24 24h9M24 31h6" />
      <path d="M14.5 17l2 2 3.5-4M14.5 24l2 2 3.5-4" stroke="#22863f" />
      <circle cx="17" cy="31" r="2" stroke-width="1.4" />
    </g>
  ),
  wall: (
    <g stroke="var(--wall-line)">
      <rect x="6" y="11" width="36" height="32" rx="9" fill="var(--wall-side)" />
      <rect x="6" y="5" width="36" height="32" rx="9" fill="var(--wall)" />
      <path d="M13 19q3.5-6 7 0M27 27q3.5-6 7 0" stroke="var(--wall-mark)" />
    </g>
  ),
  "stone-1": stone(0, "#"),
  "stone-2": stone(1, "@"),
  "stone-3": stone(2, "%"),
  "stone-4": stone(3, "$"),
  chest: (
    <g stroke-width="1.3">
      {chestBox}
      <path d="M5 27c0-9 3-14 9-14h20c6 0 9 5 9 14z" fill={WOOD} />
      <path d="M6 20.5h36" stroke-width=".6" />
      <path
        d="M9.5 27c0-8 1-14 4.5-14h3c-2.5 2-3 7-3 14zM38.5 27c0-8-1-14-4.5-14h-3c2.5 2 3 7 3 14z"
        fill="var(--gold)"
      />
      <rect x="20" y="23" width="8" height="10" rx="2" fill="var(--gold)" />
      <path d="M24 27v2.5" stroke-width="2" />
    </g>
  ),
  "chest-open": (
    <g stroke-width="1.3">
      <path d="M7 27 4.5 10Q4.5 5 10 5h28q5.5 0 5.5 5L41 27z" fill={WOOD} />
      <path d="M10 27 8.5 10.5q0-1.5 2-1.5h27q2 0 2 1.5L38 27z" fill="#54290f" />
      <path d="M7 27q2-5 6-4.5 2-5 7-4 4-4 8 0 5-1 7 4 4-.5 6 4.5z" fill="var(--gold)" />
      <path d="M15 27l3-5 3 5z" fill="var(--triangle)" stroke-width=".8" />
      <path d="M27 24l3-3 3 3-3 3z" fill="var(--square)" stroke-width=".8" />
      {chestBox}
      <path d="M20 27h8v4.5q0 2-2 2h-4q-2 0-2-2z" fill="var(--gold)" />
    </g>
  ),
  star: (
    <path d="M24 4l6 13 14 1.8-10.3 9.7 2.7 14L24 35.6l-12.4 6.9 2.7-14L4 18.8 18 17z" fill="var(--gold)" />
  ),
  "star-empty": (
    <path
      d="M24 7l5 11.5 12 1.5-8.8 8.2 2.3 12L24 34.2l-10.5 6 2.3-12L7 20l12-1.5z"
      stroke="var(--ink-soft)"
      stroke-dasharray="3 4.5"
    />
  ),
};
