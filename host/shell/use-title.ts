import { useEffect } from 'react';
import { useMessages } from '../../src/ui/language';
import type { Title } from '../routing/route';

export function useTitleText({ catalogue, key }: Title): string {
  return useMessages(catalogue)(key);
}

/** A screen's title, which also names the browser's tab. */
export function usePageTitle(title: Title): string {
  const text = useTitleText(title);
  useEffect(() => {
    document.title = `${text} · Edafo`;
  }, [text]);
  return text;
}
