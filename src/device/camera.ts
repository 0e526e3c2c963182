export type CameraFailure = 'denied' | 'missing' | 'insecure' | 'busy' | 'unsupported';

const FAILURES: Partial<Record<string, CameraFailure>> = {
  NotAllowedError: 'denied',
  SecurityError: 'denied',
  NotFoundError: 'missing',
  OverconstrainedError: 'missing',
  NotReadableError: 'busy',
  AbortError: 'busy',
};

/** Opens the rear camera, or whichever there is, or says why it cannot. */
export async function openCamera(): Promise<MediaStream | CameraFailure> {
  if (!isSecureContext) return 'insecure';
  if (!('mediaDevices' in navigator)) return 'unsupported';
  try {
    const video = { facingMode: { ideal: 'environment' }, width: { ideal: 1280 } };
    return await navigator.mediaDevices.getUserMedia({ video });
  } catch (error) {
    return FAILURES[(error as Error).name] ?? 'unsupported';
  }
}

export function closeCamera(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}
