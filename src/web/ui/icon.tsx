const PATHS = {
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  left: "M19 12H5M11 6l-6 6 6 6",
  right: "M5 12h14M13 6l6 6-6 6",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  play: "M7 4.5v15L19 12z",
  pause: "M8 5v14M16 5v14",
  stop: "M6 6h12v12H6z",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  skip: "M5 5v14l10-7zM19 5v14",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  watch: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  replay: "M4 5h16v14H4zM10 9v6l5-3z",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  save: "M12 4v11M7 10l5 5 5-5M4 16v4h16v-4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  erase: "M9 20l-5-5L14 5l7 7-8 8zM9 10l7 7M9 20h11",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  map: "M3 6v14l6-2 6 2 6-2V4l-6 2-6-2zM9 4v14M15 6v14",
  text: "M6 3h9l4 4v14H6zM10 12h5M10 16h5",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  dice: "M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
  compare: "M3 5h7v14H3zM14 5h7v14h-7z",
  clock: "M12 3a9 9 0 1 0 .01 0M12 7v5l3 2",
  help: "M12 2.5a9.5 9.5 0 1 0 .01 0M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.8M12 17h.01",
  warning: "M12 3 2 20h20zM12 10v4M12 17h.01",
  check: "M4 13l5 5L20 6",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  zoom: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21M10.5 8v5M8 10.5h5",
  more: "M12 4.5a.6.6 0 1 0 .01 0M12 11.4a.6.6 0 1 0 .01 0M12 18.3a.6.6 0 1 0 .01 0",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  minus: "M5 12h14",
  route: "M5 17a2 2 0 1 0 .01 0M7 19h9a3.5 3.5 0 0 0 0-7H8a3.5 3.5 0 0 1 0-7h6M17 3l4 4M21 3l-4 4",
  sun: "M12 8a4 4 0 1 0 .01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5 19 19M5 19l1.5-1.5M17.5 6.5 19 5",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
