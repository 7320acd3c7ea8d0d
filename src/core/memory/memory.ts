import { compareText } from '../text/collections.ts';

export const MEMORY_FOLDER = '.tinjau/memory';
export const MEMORY_GLOB = `${MEMORY_FOLDER}/*.md`;

export const CATEGORIES = ['identity', 'project', 'mistake', 'skill', 'credentials', 'context'] as const;
/** From the least to the most pressing. */
export const PRIORITIES = ['low', 'normal', 'high', 'critical'] as const;
export const ASSUMED = 0.5;

export interface Memory {
  key: string;
  category: (typeof CATEGORIES)[number];
  tags: string[];
  priority: (typeof PRIORITIES)[number];
  /** From 0 to 1, where only 1 is verified. */
  confidence: number;
  updated: string | null;
  content: string;
}

/** The most pressing first; among equals mistakes, then the surest, then the newest. */
export const byPriority = (a: Memory, b: Memory): number =>
  PRIORITIES.indexOf(b.priority) - PRIORITIES.indexOf(a.priority) ||
  Number(b.category === 'mistake') - Number(a.category === 'mistake') ||
  b.confidence - a.confidence ||
  compareText(b.updated ?? '', a.updated ?? '') ||
  compareText(a.key, b.key);
