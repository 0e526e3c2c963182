/** exifr's typings cover only its main entry. The full build is the one that reads bare TIFF blocks. */
declare module 'exifr/dist/full.esm.mjs' {
  const exifr: {
    parse(
      bytes: Uint8Array,
      options: { reviveValues: boolean; translateValues: boolean },
    ): Promise<Record<string, unknown> | undefined>;
  };
  export default exifr;
}
