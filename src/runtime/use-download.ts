import { ApiError } from '../client/api-error';
import { useLanguage } from '../ui/language';
import { useNotify } from '../ui/toasts';
import { safeFileName } from '../domain/file-names';
import { useAction, type Action } from './use-action';

/** Hands a file to the browser to save. */
export function saveFile(file: Blob, filename: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = safeFileName(filename);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Downloads a report. `freshLink` asks the server at the moment of the press, so the link has not
 * expired and is in the current language. A failure is told in place, not on an error page.
 */
export function useDownload(filename: string, freshLink: () => Promise<string | null>): Action<[]> {
  const language = useLanguage();
  const notify = useNotify();
  return useAction(async () => {
    const url = await freshLink();
    if (!url) throw new ApiError('not_found');
    const { fetchTelling } = await import('./download-progress').catch(() => {
      throw new ApiError('script_failed');
    });
    saveFile(await fetchTelling(url, language, notify), filename);
  });
}
