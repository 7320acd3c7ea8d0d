export { changelogs } from '../en/changelogs.ts';
