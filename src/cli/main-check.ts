import { addUsualCheckCommand } from './check.ts';
import { runCommandLine, type Main } from './command-line.ts';

// Every commit and pull request waits for a check, so it has a bundle of its own, without the other commands.

export const main: Main = (...args) => runCommandLine(addUsualCheckCommand, ...args);
