import { AREA_STATUSES, AREA_TYPES } from '../../domain/areas';
import { LAND_USES } from '../../domain/land-uses';
import {
  anyNumber,
  anyText,
  choice,
  id,
  multiPolygon,
  nullable,
  point,
  storedPoints,
} from '../toolkit';

/** Where an area is and how it stands: the part of it that a sample carries too. */
export const placeFields = {
  _id: id,
  name: anyText,
  status: choice(AREA_STATUSES),
  areaType: choice(AREA_TYPES),
  polygon: storedPoints,
  geometry: nullable(multiPolygon),
  location: nullable(point),
  targetLocations: storedPoints,
  areaSize: anyNumber,
  landUse: nullable(choice(LAND_USES)),
};
