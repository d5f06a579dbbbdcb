import "./art.css";

const COASTS = [
  "M-60 190C60 230 130 150 110 80S230 20 260-60",
  "M1340 420c-130-30-150 70-240 90s-60 120-170 150-90 90-120 200",
  "M-60 560c110-40 130 50 210 60s70 110 190 130 60 70 60 120",
  "M880-60c10 90 110 70 150 140s150 20 190 90 90 40 140 40",
];
/** Sixteen bearings from the compass rose. */
const RHUMB_LINES = Array.from({ length: 16 }, (_, index) => {
  const angle = (index * Math.PI) / 8;
  return `M0 0l${Math.round(1500 * Math.cos(angle))} ${Math.round(1500 * Math.sin(angle))}`;
}).join("");

/** The old chart that lies under every screen. */
export function Backdrop() {
  return (
    <svg class="backdrop" viewBox="0 0 1280 800" preserveAspectRatio="xMinYMax slice" aria-hidden="true">
      {COASTS.map((coast) => (
        <g key={coast}>
          <path d={coast} stroke-width="2" />
          <path d={coast} stroke-width="22" stroke-opacity=".16" />
          <path d={coast} stroke-width="54" stroke-opacity=".1" />
        </g>
      ))}
      <g transform="translate(96 690)">
        <path d={RHUMB_LINES} stroke-opacity=".4" />
        <circle r="46" />
        <circle r="52" stroke-width="5" stroke-dasharray="1.5 8.7" />
        <path d="M0-74 11-11 74 0 11 11 0 74-11 11-74 0-11-11z" fill="var(--paper)" stroke-width="1.5" />
        <path
          d="M0 0v-74l11 63zM0 0h74L11 11zM0 0v74l-11-63zM0 0h-74l63-11z"
          fill="var(--line)"
          fill-opacity=".7"
        />
      </g>
    </svg>
  );
}
