import PDFDocument from 'pdfkit';

/**
 * Pages wait in memory until their footers can say how many there are. PDFKit would keep each of a
 * page's thousands of commands in a buffer of its own, so this hands them over as one.
 */
export class CompactDocument extends PDFDocument {
  private commands: string[] = [];

  constructor(options: PDFKit.PDFDocumentOptions) {
    super({ ...options, autoFirstPage: false });
    this.addPage();
  }

  override addContent(command: string): this {
    this.commands.push(command);
    return this;
  }

  override addPage(options?: PDFKit.PDFDocumentOptions): this {
    this.handOver();
    super.addPage(options);
    return this;
  }

  override switchToPage(page?: number): PDFKit.PDFPage {
    this.handOver();
    return super.switchToPage(page);
  }

  override end(): void {
    this.handOver();
    super.end();
  }

  private handOver(): void {
    if (this.commands.length > 0) super.addContent(this.commands.join('\n'));
    this.commands = [];
  }
}
