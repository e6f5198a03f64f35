export function Brand() {
  return (
    <span class="brand">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <rect width="24" height="24" rx="6" fill="var(--accent)" />
        <path d="M7.5 5h9v14L12 15.5 7.5 19z" fill="var(--on-accent)" />
      </svg>
      claude-mem
    </span>
  );
}
