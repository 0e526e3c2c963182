export { ProductCatalogue } from './product-catalogue';
export { ProfitDetail } from './profit-detail';
export { ProtocolList } from './protocol-list';
export { EditProposal, NewProposal, NewProtocol } from './terms-screens';
