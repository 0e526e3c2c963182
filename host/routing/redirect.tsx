import { useEffect } from 'react';
import { useHost } from '../context';

export function Redirect({ url }: { url: string }): null {
  const { router } = useHost();
  useEffect(() => router.open(url, { replace: true }), [router, url]);
  return null;
}
