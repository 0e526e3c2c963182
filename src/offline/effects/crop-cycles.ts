import { saveCropCycle } from '../../contract/farms/crop-cycles';
import { cycleOf, fieldsOf, mergeCycle } from '../../contract/farms/cycle-fields';
import { changeArea } from './areas';
import { effect } from './effect';

export const CYCLE_EFFECT = effect(saveCropCycle, (form, records, item) =>
  changeArea(records, form.area, item, (area) => {
    const { landUse, base, prefer } = form;
    if (landUse === 'sterile') return { landUse, irrigationSystem: null };

    const id = form.cropCycleId ?? form._id ?? '';
    const old = area.cropCycles.find(({ _id }) => _id === id);
    const versions = old && base && { base, mine: form, theirs: fieldsOf(old) };
    const cycle = cycleOf(id, versions ? mergeCycle(versions, prefer).merged : form);
    const cropCycles = old
      ? area.cropCycles.map((other) => (other === old ? cycle : other))
      : [...area.cropCycles, cycle];
    return { landUse, cropCycles, irrigationSystem: cropCycles.at(-1)?.irrigationSystem ?? null };
  }),
);
