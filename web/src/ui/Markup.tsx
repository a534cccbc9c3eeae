/** The only place where a string becomes markup. It is for the library's drawings, in which users'
 * names are escaped, and for the rulebook, which is made at build time. */
import { h, type JSX } from "preact";

interface Props {
  as: "g" | "div" | "span";
  class?: string;
  markup: string;
}

export function Markup({ as, markup, ...rest }: Props): JSX.Element {
  return h(as, { ...rest, dangerouslySetInnerHTML: { __html: markup } });
}
