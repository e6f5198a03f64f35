const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Strokes on a grid of 24. */
const PATHS = {
  account: `${circle(12, 8, 4)}M4.5 20.5c1-4 4-5.5 7.5-5.5s6.5 1.5 7.5 5.5`,
  archive: 'M3 4h18v5H3zM5 9v11h14V9M10 13h4',
  chart: 'M5 20v-8M12 20V4M19 20V9',
  chat: 'M4 4h16v12H10l-6 5z',
  check: 'M5 12.5l4.5 4.5L19 7',
  chevron: 'M6 9l6 6 6-6',
  close: 'M6 6l12 12M18 6L6 18',
  conflict: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 4v11M7 10l5 5 5-5M4 20h16',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  external: 'M14 4h6v6M20 4l-9 9M18 14v6H4V6h6',
  folder: 'M3 5h6l2 3h10v11H3z',
  history: 'M3.5 12a8.5 8.5 0 1 0 2.6-6.1L3.5 8.5M3.5 4v4.5H8M12 7.5V12l3 2',
  inbox: 'M3 13l3-8h12l3 8v6H3zM3 13h5l1.5 3h5l1.5-3h5',
  info: `${circle(12, 12, 9)}M12 11v5M12 8v.01`,
  library: 'M12 6C10 4.5 7 4 3 4.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14c-4-.5-7 0-9 1.5v14',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4',
  memory: 'M6 3h12v18l-6-4.5L6 21z',
  more: [5, 12, 19].map((x) => circle(x, 12, 0.8)).join(''),
  move: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  pause: 'M9 5v14M15 5v14',
  pin: 'M8 3h8M9.5 3v6L6 15h12l-3.5-6V3M12 15v6',
  play: 'M7 4.5v15l12-7.5z',
  plus: 'M12 5v14M5 12h14',
  search: `${circle(11, 11, 6.5)}M16 16l4.5 4.5`,
  send: 'M12 20V5M6 11l6-6 6 6',
  settings: `M4 7h8M18 7h2M4 17h2M12 17h8${circle(15, 7, 3)}${circle(9, 17, 3)}`,
  sync: 'M4.5 10a8 8 0 0 1 14-3L20 9M20 4v5h-5M19.5 14a8 8 0 0 1-14 3L4 15M4 20v-5h5',
  tag: 'M3.5 3.5h8l9.5 9.5-8 8-9.5-9.5zM8 8v.01',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  upload: 'M12 15V4M7 9l5-5 5 5M4 20h16',
  warning: 'M12 3.5L2.5 20h19zM12 10v4M12 17v.01',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
