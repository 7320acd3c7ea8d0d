import { maskPatterns } from './mask.ts';

export const concealer = (sources: string[]) => (quotation: string) => maskPatterns(quotation, sources);
export const concealFaults = <Found>(faults: Found[], sources: string[]): Found[] =>
  faults.length === 0 ? faults : maskPatterns(faults, sources);
export const concealEntry = <Shown>(entry: Shown): Shown => maskPatterns(entry);
