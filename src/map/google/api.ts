import { importLibrary, setOptions } from '@googlemaps/js-api-loader';

export type GoogleApi = Pick<
  google.maps.MapsLibrary,
  'Map' | 'Polygon' | 'Polyline' | 'Circle' | 'OverlayView'
> &
  Pick<google.maps.CoreLibrary, 'Point'>;

declare global {
  interface Window {
    /** Google calls this when it refuses the key, which may be well after a map has opened. */
    gm_authFailure?: () => void;
  }
}

const PATIENCE_MS = 10_000;

// Google takes one key for a whole page, so what is known of the key is page-wide too.
let key: 'unused' | 'given' | 'refused' = 'unused';
const refusalListeners = new Set<() => void>();

function giveKey(apiKey: string, language: string): void {
  key = 'given';
  const pagesOwn = window.gm_authFailure;
  window.gm_authFailure = () => {
    key = 'refused';
    for (const listener of [...refusalListeners]) listener();
    pagesOwn?.();
  };
  setOptions({ key: apiKey, v: 'quarterly', language });
}

/** Tells when Google refuses the key. Returns a function that stops it. */
export function onRefusal(listener: () => void): () => void {
  refusalListeners.add(listener);
  return () => refusalListeners.delete(listener);
}

export async function loadApi(apiKey: string, language: string): Promise<GoogleApi> {
  if (key === 'unused') giveKey(apiKey, language);
  const [{ Map, Polygon, Polyline, Circle, OverlayView }, { Point }] = await Promise.race([
    Promise.all([importLibrary('maps'), importLibrary('core')]),
    new Promise<never>((_resolve, reject) => {
      setTimeout(() => reject(new Error('Google Maps took too long to load')), PATIENCE_MS);
    }),
  ]);
  if (key === 'refused') throw new Error('Google Maps refused the key');
  return { Map, Polygon, Polyline, Circle, OverlayView, Point };
}
