import { fold } from '../text';

/** The USDA's twelve classes and two of Brazil's, as Spanish and Portuguese reports write them. */
const SPELLINGS = {
  sand: 'sand|aren(a|os[oa])|areia',
  loamySand: 'loamysand|aren(a|os[oa]|o)franc[oa](s[oa])?|areiafranca',
  sandyLoam: 'sandyloam|franc[oa]arenos[oa]',
  loam: 'loam|franc[oa]',
  siltLoam: 'silty?loam|franc[oa](lim|silt)os[oa]',
  silt: 'silte?|lim(o|os[oa])|siltos[oa]',
  sandyClayLoam: 'sandyclayloam|franc[oa]ar(cill|gil)oarenos[oa]',
  clayLoam: 'clayloam|franc[oa]ar(cill|gil)os[oa]',
  siltyClayLoam: 'siltyclayloam|franc[oa]ar(cill|gil)o(lim|ss?ilt)os[oa]',
  sandyClay: 'sandyclay|ar(cill|gil)[oa]arenos[oa]',
  siltyClay: 'siltyclay|ar(cill|gil)[oa](lim|ss?ilt)os[oa]',
  clay: 'clay|ar(cill|gil)(a|os[oa])',
  heavyClay: 'heavyclay|(muy|muito)ar(cill|gil)os[oa]',
  medium: 'medium|media',
};

export type TextureClass = keyof typeof SPELLINGS;
export const TEXTURE_CLASSES = Object.keys(SPELLINGS) as TextureClass[];

/** The class that a text names in any of our languages, or null for the laboratory's own words. */
export function textureClassOf(text: string): TextureClass | null {
  const letters = fold(text).replace(/[\s-]/g, '');
  return TEXTURE_CLASSES.find((name) => new RegExp(`^(${SPELLINGS[name]})$`).test(letters)) ?? null;
}
