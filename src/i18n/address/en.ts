export default {
  address: 'Address',
  street: 'Street',
  exteriorNumber: 'Exterior number',
  interiorNumber: 'Interior number',
  suburb: 'Neighbourhood',
  zipCode: 'Postal code',
  city: 'City',
  state: 'State',
} as const;
