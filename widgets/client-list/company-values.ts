import type { Client } from '../../src/contract/farms/clients';
import type { createClient, updateClient } from '../../src/contract/farms/prospects';
import type { InputOf } from '../../src/contract/toolkit';
import { completeAddress, EMPTY_ADDRESS, type Address } from '../../src/domain/people';
import { filledDetails } from '../../src/domain/contact';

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

/** The paths of the details that must be filled in: all for a new company, else those that it has. */
export function requiredDetails(company: Client | undefined): string[] {
  return company
    ? filledDetails(company)
    : ['name', 'email', 'phone', 'address.city', 'address.state'];
}

/** An edit's input as a new company's. The form has required what an edit may leave out. */
export function asNew(input: InputOf<typeof updateClient>): InputOf<typeof createClient> {
  const { name = '', email = '', phone = '', address } = input;
  return { ...input, name, email, phone, address: completeAddress(address) };
}
