export { AnalysisList, AreaAnalysisList } from './analysis-list';
export { ResultsChart } from './results-chart';
