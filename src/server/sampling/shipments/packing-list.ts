import type { Sample } from '../../../contract/sampling/sample';
import type { Shipment } from '../../../contract/sampling/shipments';
import { formatKitCode } from '../../../domain/kits';
import type { Address } from '../../../domain/people';
import { depthOf } from '../../../domain/readings/sample-depth';
import { crops } from '../../../i18n/crops';
import { cropName } from '../../../i18n/crops/name';
import { formatFor } from '../../../i18n/format';
import { kitWords } from '../../../i18n/kits';
import { vocabulary } from '../../../i18n/vocabulary';
import { facts, heading, masthead, needRoom, paragraph } from '../../platform/pdf/blocks';
import {
  INK,
  MARGIN,
  pen,
  renderReport,
  WIDTH,
  type Pdf,
  type ReportOptions,
} from '../../platform/pdf/document';
import { table, type Cell } from '../../platform/pdf/table';

interface Party {
  name: string;
  phone: string;
  address: Address | null;
}

export interface PackingList {
  shipment: Omit<Shipment, 'url'>;
  sender: Party;
  /** One for each laboratory. */
  parcels: { laboratory: Party; samples: Sample[] }[];
}

function addressLines({ address, phone }: Party): string[] {
  if (!address) return [phone];
  const { street, exteriorNumber, interiorNumber, suburb, zipCode, city, state } = address;
  const lines = [[street, exteriorNumber, interiorNumber], [suburb], [zipCode, city, state]];
  return [...lines.map((parts) => parts.filter(Boolean).join(' ')), phone];
}

function drawParties(pdf: Pdf, parties: [label: string, party: Party][]): void {
  const top = pdf.y;
  const column = { width: WIDTH / 2 - 16 };
  const bottoms = parties.map(([label, party], index) => {
    const x = MARGIN + (index * WIDTH) / 2;
    pen(pdf, 'regular', 7.5, INK.muted).text(label, x, top, column);
    pen(pdf, 'bold', 15).text(party.name, column);
    const address = addressLines(party).filter(Boolean).join('\n');
    return pdf.font('regular').fontSize(9.5).text(address, column).y;
  });
  pdf.y = Math.max(...bottoms) + 18;
}

function drawSignatures(pdf: Pdf, captions: string[]): void {
  needRoom(pdf, 80);
  const y = pdf.y + 60;
  captions.forEach((caption, index) => {
    const x = MARGIN + (index * WIDTH) / 2;
    pdf.rect(x, y, WIDTH / 2 - 24, 0.5).fill(INK.muted);
    pen(pdf, 'regular', 8, INK.muted).text(caption, x, y + 4);
  });
}

export async function packingList(
  { shipment, sender, parcels }: PackingList,
  options: ReportOptions,
): Promise<Buffer> {
  const t = await kitWords.load(options.language);
  const word = await vocabulary.load(options.language);
  const cropWords = await crops.load(options.language);
  const format = formatFor(options.language, options.timeZone, options.units);

  const columns = [
    { title: t('code'), share: 25 },
    { title: t('sample'), share: 27 },
    { title: t('analysis'), share: 20 },
    { title: t('sampled'), share: 16 },
    { title: t('received'), share: 12 },
  ];
  const aboutSample = ({ depthTop, depth, cropCycle }: Sample): string =>
    [format.depth(depthOf(depthTop, depth)), cropName(cropWords, cropCycle?.crop.cropName ?? '')]
      .filter(Boolean)
      .join(' · ');
  const rowOf = (sample: Sample): (Cell | string)[] => [
    { text: formatKitCode(sample.container?.code ?? ''), font: 'bold' },
    { text: sample.name, note: aboutSample(sample) },
    { text: word(`analysis.${sample.tracingStatus}`), note: word(`material.${sample.sampleType}`) },
    format.date(sample.dateTaken ?? sample.updatedAt),
    '☐',
  ];

  return renderReport(`${t('packingList')} ${shipment.reference}`, options, (pdf) => {
    parcels.forEach(({ laboratory, samples }, index) => {
      if (index > 0) pdf.addPage();
      masthead(pdf, t('packingList'), shipment.reference);
      drawParties(pdf, [
        [t('from'), sender],
        [t('to'), laboratory],
      ]);
      const details: [string, string][] = [
        [t('date'), format.date(shipment.createdAt)],
        [t('postalCode'), shipment.postalCode],
        [t('kitType'), t(`type.${shipment.kitType}`)],
        [t('parcel'), t('parcelOf', { number: index + 1, total: parcels.length })],
      ];
      facts(pdf, details, 4);
      heading(pdf, t('samples', { count: samples.length }));
      table(pdf, columns, samples.map(rowOf));
      pdf.y += 12;
      paragraph(pdf, t('packingAdvice'), { muted: true });
      drawSignatures(pdf, [t('sentBy', { name: shipment.sentBy }), t('receivedBy')]);
    });
  });
}
