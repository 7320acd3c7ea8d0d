// Every release has begun its page with this policy, and with the masthead. A formatter may have laid them out anew.
const POLICY =
  /content="default-src 'none'; script-src 'sha256-[^']+'; style-src 'sha256-[^']+'; img-src data:; base-uri 'none'; form-action 'none'"/;
const MASTHEAD = /<body>\s*<header class="masthead">/;

/** Whether Tinjau wrote this page, in any release. */
export const isOwnPage = (html: string): boolean =>
  POLICY.test(html.slice(0, 1000).replaceAll('&#39;', "'")) && MASTHEAD.test(html);
