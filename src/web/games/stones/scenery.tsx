import "./scenery.css";

const PALMS = [
  { x: 18, y: 268, scale: 1.15 },
  { x: 596, y: 262, scale: -0.95 },
];
const CLOUD = "M0 0h84a15 15 0 0 0-12-24 24 24 0 0 0-45-4A19 19 0 0 0 0 0z";

/** The island behind the Stones scene. It reaches far past the 600 × 400 stage, to fill a frame of any shape. */
export const SCENERY = (
  <g class="scenery">
    <circle class="scenery-sun" cx="330" cy="238" r="62" />
    <g class="scenery-cloud">
      <path d={CLOUD} transform="translate(96 196) scale(.8)" />
      <path d={CLOUD} transform="translate(446 184) scale(.6)" />
      <path d={CLOUD} transform="translate(50 -44)" />
      <path d={CLOUD} transform="translate(420 -24) scale(1.2)" />
    </g>
    <path class="scenery-sea" d="M-2000 236h4600v200h-4600z" />
    <path
      class="scenery-waves"
      d="M90 250q6-6 12 0 6-6 12 0M232 246q6-6 12 0 6-6 12 0M420 251q6-6 12 0 6-6 12 0"
    />
    <path class="scenery-land" d="M-2000 268H-60q110-14 220 0t240 0 260-2h1940V2000h-4600z" />
    <path class="scenery-path" d="M-2000 300H0q150-8 300 0t300 0h2000v62H600q-150 8-300 0t-300 0h-2000z" />
    <path
      class="scenery-grass"
      d="M96 286l-4-6m7 6v-9m3 9l4-6M268 284l-4-6m7 6v-9m3 9l4-6M70 450l-4-6m7 6v-9m3 9l4-6M330 470l-4-6m7 6v-9m3 9l4-6M520 440l-4-6m7 6v-9m3 9l4-6"
    />
    <path class="scenery-grass scenery-verge" d="M170 392l-4-6m7 6v-9m3 9l4-6M452 390l-4-6m7 6v-9m3 9l4-6" />
    {PALMS.map(({ x, y, scale }) => (
      <g key={x} transform={`translate(${x} ${y}) scale(${scale} ${Math.abs(scale)})`}>
        <path class="scenery-trunk" d="M-6 6q0-50 16-84l7 3Q5-40 7 6z" />
        <path
          class="scenery-land"
          d="M13-78q-30-8-48 16 28-2 48-16q-22-26-46-14 22 2 46 14q4-30 32-28-20 10-32 28q30-14 50 8-26-8-50-8q24 6 28 34-12-20-28-34z"
        />
      </g>
    ))}
  </g>
);
