export { SampleDetail } from './detail/sample-detail';
export { SampleList, type SampleListProps } from './sample-list';
export { NewShipment } from './shipments/new-shipment';
export { ShipmentList } from './shipments/shipment-list';
