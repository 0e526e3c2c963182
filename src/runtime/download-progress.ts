import { fetchFile } from '../client/download';
import type { Progress } from '../contract/toolkit';
import type { Language } from '../domain/language';
import { downloadWords } from '../i18n/downloads';
import type { Notify } from '../ui/toasts';

/** A quicker download says nothing, and a screen reader has time to read each line. */
const TELL_EVERY_MS = 2000;

/** Fetches a file, and tells the user how it stands if that takes a while. */
export async function fetchTelling(url: string, language: Language, notify: Notify): Promise<Blob> {
  const t = await downloadWords.load(language);
  let text = '';
  let hasTold = false;

  function onProgress(progress: Progress | 'busy'): void {
    if (progress === 'busy') text = t('busy');
    else text = 'ahead' in progress ? t('ahead', progress) : t('percent', progress);
  }
  const teller = setInterval(() => {
    if (!text) return;
    hasTold = true;
    notify('info', text);
  }, TELL_EVERY_MS);

  const file = await fetchFile(url, { onProgress }).finally(() => clearInterval(teller));
  if (hasTold) notify('good', t('ready'));
  return file;
}
