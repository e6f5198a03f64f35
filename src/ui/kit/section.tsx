import type { ComponentChildren } from 'preact';

interface SectionProps {
  title: string;
  hint?: ComponentChildren;
  children?: ComponentChildren;
}

/** A card under an `h2`. The page gives the `h1`. */
export function Section({ title, hint, children }: SectionProps) {
  return (
    <section class="card stack">
      <div>
        <h2>{title}</h2>
        {hint && <p class="muted">{hint}</p>}
      </div>
      {children}
    </section>
  );
}
