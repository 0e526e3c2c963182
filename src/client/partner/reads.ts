/** The calls that a partner's server can make through the client. Its typings are written from these. */
export { getProposal, getProtocol } from '../../contract/advice/proposals';
export { getArea } from '../../contract/farms/areas';
export { getAreaProfile } from '../../contract/results/area-profile';
export { listAttention } from '../../contract/results/attention';
export { getResults, listAreaAnalyses, listClientAnalyses } from '../../contract/results/results';
export { exportReadings, listReadings } from '../../contract/results/table';
export { getCustody } from '../../contract/sampling/custody';
export { getSample } from '../../contract/sampling/samples';
