export { journalRules } from '../en/journal-rules.ts';
