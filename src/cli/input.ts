import { UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';

export async function standardInput(): Promise<string> {
  const { buffer } = await import('node:stream/consumers');
  return (await buffer(process.stdin)).toString();
}

/** Commands with a text let unknown options through, since a text may begin with a bullet or a `---` line. */
export async function textOf(argument: string): Promise<string> {
  if (/^--?[a-z][\w-]*(?:=|$)/i.test(argument) && !process.argv.includes('--'))
    throw new UserError(message('input.likeOption'), message('input.likeOption.fix'));
  return argument === '-' ? standardInput() : argument;
}
