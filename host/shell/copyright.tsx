import type { ReactElement } from 'react';

export function Copyright(): ReactElement {
  return <p className="copyright muted small">© {new Date().getFullYear()} Edafo</p>;
}
