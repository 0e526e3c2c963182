export const COMPANY = {
  name: 'Test Contact',
  email: 'contact@demo.example',
  phone: '477 555 0170',
  billingInformation: { companyName: 'Viñedos Ñandú', taxId: 'vna010101abc' },
  address: { city: 'León', state: 'Guanajuato' },
};

export function protocolPayload(area, changes = {}) {
  return {
    client: area.client,
    name: 'Root health',
    crops: ['strawberry'],
    targets: ['CSPF'],
    target: 'Fewer root pathogens',
    duration: 2,
    farmUnits: [{ _id: area._id, name: area.name, ha: 999 }],
    totalHa: 999,
    ...changes,
  };
}
