import type { Advice } from '../../../contract/results/advice';
import { heading, needRoom, paragraph } from '../../platform/pdf/blocks';
import { MARGIN, pen, TONES, WIDTH, type Pdf } from '../../platform/pdf/document';
import type { Wording } from './wording';

/** What advisors have written on one sample's result, each text above its signature. */
export function drawAdvice(pdf: Pdf, { t, word, format }: Wording, advice: Advice[]): void {
  if (advice.length === 0) return;
  heading(pdf, t('advice'));
  for (const { text, authorName, authorRole, writtenAt, isOutdated } of advice) {
    needRoom(pdf, 48);
    if (isOutdated) {
      pen(pdf, 'bold', 9, TONES.warning.ink);
      pdf.text(t('adviceOutdated'), MARGIN, pdf.y, { width: WIDTH }).y += 3;
    }
    paragraph(pdf, text);
    const signature = [authorName, word(`role.${authorRole}`), format.date(writtenAt)];
    paragraph(pdf, signature.join(' · '), { muted: true });
    pdf.y += 6;
  }
}
