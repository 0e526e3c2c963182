import { CompactDocument } from '../compact-document';
import { covers, FONTS, NOTO_FIRST, ownFace, type Face, type Font } from './faces';
import { cutShort, wrap } from './lines';
import { directionOf, RIGHT_TO_LEFT, runsOf, type Direction, type Run } from './runs';

type Options = PDFKit.Mixins.TextOptions;

interface Line {
  text: string;
  direction: Direction;
}

const LATIN = /^[\n\x20-\x7e\xa0-\xff]*$/;
/** Of DejaVu, as a part of its size. Every face stands on its baseline. */
const ASCENT = 0.928;

/**
 * PDFKit sets a text in one font, from left to right. This sets any other text itself, a run at a
 * time, and leaves the rest to PDFKit.
 */
export class AnyScriptDocument extends CompactDocument {
  private style: Font = 'regular';
  private size = 12;
  private isInRun = false;
  private colour: PDFKit.Mixins.ColorValue = '#000000';
  private readonly pagesWithUnprintable = new Set<PDFKit.PDFPage>();

  constructor(options: PDFKit.PDFDocumentOptions) {
    super(options);
    for (const font of FONTS) this.registerFont(font, ownFace(font).path);
    this.font('regular');
  }

  override font(font: PDFKit.Mixins.PDFFontSource): this {
    this.style = font as Font;
    return super.font(font);
  }

  override fontSize(size: number): this {
    this.size = size;
    return super.fontSize(size);
  }

  override fillColor(colour: PDFKit.Mixins.ColorValue, opacity?: number): this {
    this.colour = colour;
    return super.fillColor(colour, opacity);
  }

  /** Whether the current page has a replacement for a character that no font has. */
  hasUnprintable(): boolean {
    return this.pagesWithUnprintable.has(this.page);
  }

  override widthOfString(text: string, options?: Options): number {
    if (this.isPlain(text)) return super.widthOfString(text, options);
    const runs = runsOf(text, this.style, directionOf(text));
    return runs.reduce((sum, run) => sum + this.widthOfRun(run), 0);
  }

  override heightOfString(text: string, options: Options = {}): number {
    if (this.isPlain(text)) return super.heightOfString(text, options);
    return this.linesOf(text, options).length * this.leading(options);
  }

  override text(text: string, x?: number | Options, y?: number, given?: Options): this {
    const options = (typeof x === 'object' ? x : given) ?? {};
    if (typeof x === 'number') this.x = x;
    if (y !== undefined) this.y = y;
    if (this.isPlain(text)) return super.text(text, options);

    const left = this.x;
    for (const line of this.linesOf(text, options)) {
      const mayRunOn = options.lineBreak !== false && options.height === undefined;
      if (mayRunOn && this.y + this.currentLineHeight(true) > this.page.maxY())
        this.addPage().fillColor(this.colour);
      const top = this.y;
      this.drawLine(line, left, options);
      [this.x, this.y] = [left, options.lineBreak === false ? top : top + this.leading(options)];
    }
    return this;
  }

  /** True, too, while a run is set: PDFKit then measures it through `widthOfString`. */
  private isPlain(text: string): boolean {
    if (this.isInRun || LATIN.test(text)) return true;
    const isSpecial = RIGHT_TO_LEFT.test(text) || NOTO_FIRST.test(text) || /\p{Cf}/u.test(text);
    return !isSpecial && covers(ownFace(this.style), text);
  }

  private leading({ lineGap = 0 }: Options): number {
    return this.currentLineHeight(true) + lineGap;
  }

  private roomFor({ width, lineBreak }: Options): number {
    return (
      width ?? (lineBreak === false ? Infinity : this.page.width - this.page.margins.right - this.x)
    );
  }

  private linesOf(text: string, options: Options): Line[] {
    const room = this.roomFor(options);
    const widthOf = (part: string): number => this.widthOfString(part);
    const paragraphs = text
      .replaceAll('\t', ' ')
      .normalize()
      .split(/\r\n|[\n\r\u2028\u2029]/);
    const lines = paragraphs.flatMap((paragraph) => {
      const direction = directionOf(paragraph);
      return wrap(paragraph, room, widthOf).map((line) => ({ text: line, direction }));
    });
    const most = Math.max(1, Math.floor((options.height ?? Infinity) / this.leading(options)));
    const kept = lines.slice(0, most);
    const last = kept.at(-1);
    if (last && options.ellipsis && lines.length > most)
      last.text = cutShort(last.text, room, widthOf);
    return kept;
  }

  private inFace<Result>({ name, path, instance }: Face, work: () => Result): Result {
    super.registerFont(name, path, instance);
    super.font(name);
    this.isInRun = true;
    const result = work();
    this.isInRun = false;
    super.font(this.style);
    return result;
  }

  private widthOfRun({ face, text }: Run): number {
    return this.inFace(face, () => super.widthOfString(text));
  }

  private drawLine({ text, direction }: Line, left: number, options: Options): void {
    const runs = runsOf(text, this.style, direction);
    const width = runs.reduce((sum, run) => sum + this.widthOfRun(run), 0);
    const baseline = this.y + ASCENT * this.size;
    let x = options.align === 'right' ? left + this.roomFor(options) - width : left;
    for (const run of runs) {
      const placing = { lineBreak: false, baseline: 'alphabetic' } as const;
      this.inFace(run.face, () => super.text(run.text, x, baseline, placing));
      if (run.isUnprintable) this.pagesWithUnprintable.add(this.page);
      x += this.widthOfRun(run);
    }
  }
}
