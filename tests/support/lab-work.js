import { publishedSample } from './field-work';

const curve = (name, mo, points) => ({
  name,
  mo,
  dataChart: { data: points.map(([time, ppm]) => ({ time, ppm })) },
});

/** A valuation as the specification shapes one: controls come first and are not flagged. */
export function valuationWith(image) {
  return {
    regionalized: [
      {
        name: 'Fusarium F-7',
        image,
        confrontations: [
          { name: 'Trichoderma T-1', image, percentage: 72.5, bioControl: true },
          { name: 'Bacillus B-9', percentage: -4, bioControl: 'Not advised' },
        ],
      },
    ],
    nutritionTests: {
      phosphorus: [
        { name: 'Sterile water', solubilization: 1 },
        { name: 'Bacillus B-2', img: image, solubilization: 2.4 },
      ],
    },
    biostimulationTests: {
      AIA: [
        curve('<img src=x onerror=alert(1)>', 'bacteria', [
          [72, 31],
          [0, 2],
          [1.5, 5],
          [24, 40.5],
        ]),
        curve('Bacillus B-2', 'bacteria', [
          [0, 1],
          [72, 12],
        ]),
        curve('Trichoderma T-1', 'fungi', [
          [0, 0],
          [96, 18],
        ]),
      ],
    },
  };
}

export async function valuatedSample(demo, { image, ...options } = {}) {
  const lab = await demo.as('lab');
  const { _id: sampleId } = await publishedSample(demo, options);
  await lab.post('lab/save-valuation', { sampleId, ...valuationWith(image) });
  return (await lab.post('lab/publish', { sampleId, stage: 'valuation' })).sample;
}

/** One sample's part of its folio's results, as `api`'s user gets it. */
export async function resultOf(api, { _id, folioAnalysis }, query = '') {
  const results = await api.get(`strain/get-results-v2/${folioAnalysis}${query}`);
  const isOwn = ({ sample }) => sample === _id;
  return {
    ...results,
    measure: results.results_measure.measure.find(isOwn),
    valuation: results.results_valuation.valuation.find(isOwn),
  };
}
