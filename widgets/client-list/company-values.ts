import type { Client } from '../../src/contract/farms/clients';
import { completeAddress, EMPTY_ADDRESS, type Address } from '../../src/domain/people';

export interface CompanyValues extends Address {
  companyName: string;
  taxId: string;
  zone: string;
  distributor_id: string;
  name: string;
  lastName: string;
  email: string;
  phone: string;
  isClient: boolean;
}

export function valuesOf(company: Client | undefined): CompanyValues {
  const {
    companyName = '',
    name = '',
    lastName = '',
    email = '',
    phone = '',
    address = EMPTY_ADDRESS,
  } = company ?? {};
  return {
    ...address,
    companyName,
    taxId: company?.billingInformation.taxId ?? '',
    zone: company?.zone ?? '',
    distributor_id: '',
    name,
    lastName,
    email,
    phone,
    isClient: company?.isProspect === false,
  };
}

export function inputOf(values: CompanyValues) {
  const { name, lastName, email, phone, companyName, taxId, zone, distributor_id } = values;
  return {
    name,
    lastName,
    email,
    phone,
    zone,
    distributor_id,
    billingInformation: { companyName, taxId },
    address: completeAddress(values),
  };
}
