import { Suspense, useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';

/** The place beside the map that only a wide screen shows. A phone never loads what goes in it. */
export function WideOnly({ children }: { children: ReactNode }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const [hasShown, setHasShown] = useState(false);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      // Rendering within this callback would resize the box again, which the browser reports as an error.
      if (entry?.contentRect.width) requestAnimationFrame(() => setHasShown(true));
    });
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} className="territory-list stack tight">
      <Suspense>{hasShown && children}</Suspense>
    </div>
  );
}
