const GHOST_BODY = "M8 23a16 17 0 0 1 32 0v19l-5.3-4.5L29.3 42 24 37.5 18.7 42l-5.4-4.5L8 42z";

export const CHARACTERS = {
  pacman: (
    <>
      <path d="M24 24 40.5 13A19.8 19.8 0 1 0 40.5 35z" fill="var(--gold)" />
      {/* Shown for a bite, since Safari cannot animate a path's shape. */}
      <path class="pacman-shut" d="M24 24h19.8a19.8 19.8 0 1 0 0 .1z" fill="var(--gold)" opacity="0" />
      <path d="M9.5 20a15 15 0 0 1 6.5-8.8" stroke="#fff3c2" stroke-width="2.6" />
      <circle cx="24.5" cy="13.5" r="2.7" fill="var(--outline)" stroke="none" />
    </>
  ),
  ghost: (
    <>
      <path d={GHOST_BODY} fill="var(--ghost, #e8604c)" />
      <path d="M12.5 17a12 12 0 0 1 6-6" stroke="#fff" opacity=".55" />
      <g stroke="none">
        <ellipse cx="18" cy="22" rx="4.3" ry="5.2" fill="#fff" />
        <ellipse cx="30" cy="22" rx="4.3" ry="5.2" fill="#fff" />
        <circle cx="19" cy="23" r="2.3" fill="var(--outline)" />
        <circle cx="29" cy="23" r="2.3" fill="var(--outline)" />
        <ellipse cx="24" cy="31" rx="2" ry="2.3" fill="var(--outline)" />
      </g>
    </>
  ),
  "de-ghost": (
    <g stroke="var(--ink-soft)" stroke-width="1.8" opacity=".7" transform="translate(3.6 3.6) scale(.85)">
      <path d={GHOST_BODY} stroke-dasharray="3 4" />
      <path d="M15 22q3 3.5 6 0M27 22q3 3.5 6 0" stroke-width="2.4" />
    </g>
  ),
  explorer: (
    <g stroke-width="1.3">
      <rect x="11.5" y="23" width="8" height="12" rx="3" fill="#b9662d" />
      <path d="M19 35v10.5h6v-2l-2-1V35z" fill="#6b4a2b" />
      <path d="M24.5 35v10.5H31v-2l-2.5-1V35z" fill="#7d5834" />
      <path d="M17 27q0-5 7-5t7 5v10H17z" fill="#3f8f86" />
      <path d="M17 33.5h14V36H17z" fill="#6b4a2b" />
      <path d="M19.5 22.5h9.5l-3 5z" fill="#d9482f" />
      <circle cx="24.5" cy="15.5" r="7.3" fill="#e9b184" />
      <path d="M16.5 11.5C16.5 6 20 3 24.5 3s8 3 8 8.5z" fill="#ecd9a4" />
      <path d="M16.7 9h15.6l.2 2.5h-16z" fill="#d9482f" />
      <path d="M12.5 13q12-5.5 24 0-12 1.5-24 0z" fill="#ecd9a4" />
      <path d="M24.5 16.3v.5M29 16.3v.5" stroke-width="1.8" />
      <path d="M25 19.6q1.6 1.2 3.2 0" stroke-width="1" />
      <path d="M21.5 27l1 4.5" />
      <circle cx="22.8" cy="32.5" r="1.9" fill="#e9b184" />
    </g>
  ),
  "robot-1": (
    <>
      <path d="M24 12V6" />
      <circle cx="24" cy="5.5" r="3" fill="var(--gold)" />
      <path d="M3.5 20h41v9h-41z" fill="#b9b2a4" />
      <rect x="9" y="35" width="30" height="9.5" rx="4.7" fill="#5b5348" />
      <rect x="7.5" y="12" width="33" height="25" rx="6" fill="#ee6c3e" />
      <rect x="12" y="17" width="24" height="12" rx="4" fill="var(--outline)" />
      <path d="M19 21.5v3M29 21.5v3" stroke="#ffe9a8" stroke-width="4" />
      <path d="M20 33h8" />
    </>
  ),
  "robot-2": (
    <>
      <path d="M16 13 11.5 6M32 13l4.5-7" />
      <circle cx="11" cy="5.5" r="2.7" fill="#7fe3dc" />
      <circle cx="37" cy="5.5" r="2.7" fill="#7fe3dc" />
      <circle cx="14.5" cy="40" r="5" fill="#5b5348" />
      <circle cx="33.5" cy="40" r="5" fill="#5b5348" />
      <path d="M6.5 28a17.5 17.5 0 0 1 35 0v5a4 4 0 0 1-4 4h-27a4 4 0 0 1-4-4z" fill="#9a78e4" />
      <circle cx="24" cy="24.5" r="8" fill="#fff" />
      <circle cx="24" cy="24.5" r="3" fill="var(--outline)" />
    </>
  ),
};
