import type { Options, Plugin } from 'prettier';
import * as babel from 'prettier/plugins/babel';
import * as estree from 'prettier/plugins/estree';
import * as glimmer from 'prettier/plugins/glimmer';
import * as graphql from 'prettier/plugins/graphql';
import * as html from 'prettier/plugins/html';
import * as postcss from 'prettier/plugins/postcss';
import * as yaml from 'prettier/plugins/yaml';
import { format, getSupportInfo } from 'prettier/standalone';

// Babel reads TypeScript and Flow too, at a tenth of the size of their own parsers.
const typed = { parsers: { typescript: babel.parsers['babel-ts'], flow: babel.parsers['babel-flow'] } };
const plugins = [babel, typed, estree, glimmer, graphql, html, postcss, yaml] as Plugin[];
/** By default, Prettier keeps an object on several lines if it was typed so. */
const OPTIONS: Options = { plugins, objectWrap: 'collapse' };

/** The code as Prettier writes it in a fence. Null for a language that it does not know, or code that it cannot read. */
export async function formatCode(language: string, text: string): Promise<string | null> {
  const wanted = /^[\w-]*/.exec(language)?.[0].toLowerCase() ?? '';
  const { languages } = await (getSupportInfo as (options: Options) => ReturnType<typeof getSupportInfo>)(OPTIONS);
  const known =
    languages.find(({ name }) => name.toLowerCase() === wanted) ??
    languages.find(({ aliases }) => aliases?.includes(wanted)) ??
    languages.find(({ extensions }) => extensions?.includes(`.${wanted}`));
  const parser = known?.parsers[0];
  if (!parser) return null;
  try {
    // Twice, since Prettier sometimes changes its own output.
    return await format(await format(text, { ...OPTIONS, parser }), { ...OPTIONS, parser });
  } catch {
    return null;
  }
}
