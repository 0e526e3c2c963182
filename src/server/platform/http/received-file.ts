/**
 * An upload's bytes, read as a Blob's are. Node keeps a real Blob's bytes where the garbage collector
 * does not count them, so those of finished uploads would pile up by the hundreds of megabytes.
 */
export class ReceivedFile extends Blob {
  constructor(readonly content: Buffer<ArrayBuffer>) {
    super([]);
  }

  override get size(): number {
    return this.content.length;
  }

  override slice(start?: number, end?: number): Blob {
    return new Blob([this.content.subarray(start, end)]);
  }

  override arrayBuffer(): Promise<ArrayBuffer> {
    return this.slice().arrayBuffer();
  }

  override bytes(): Promise<Uint8Array<ArrayBuffer>> {
    return Promise.resolve(new Uint8Array(this.content));
  }

  override text(): Promise<string> {
    return this.slice().text();
  }

  override stream(): ReturnType<Blob['stream']> {
    return this.slice().stream();
  }
}

/** Without a copy, if the file was received. */
export async function bytesOf(file: Blob): Promise<Buffer> {
  return file instanceof ReceivedFile ? file.content : Buffer.from(await file.arrayBuffer());
}
