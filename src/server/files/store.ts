/** Where files' bytes live. A key names its content, so a stored file never changes. */
export interface FileStore {
  /** Resolves only once the bytes would survive a power cut. */
  put: (key: string, bytes: Uint8Array) => Promise<void>;
  get: (key: string) => Promise<Buffer>;
}
