// The package's `testing` entry: checks for the authors of games. It needs no page.
export { checkRules, type CheckReport, type Effort } from './check-rules.js';
