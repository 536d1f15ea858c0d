/**
 * The styles of the exported page, for screen and print. The root is `.page` rather than `body`, so that the preview
 * can reuse them.
 */
export const PAGE_STYLE = `
.page { --line: #dfe3ea; --quiet: #5b6472; --stroke: #8a93a3; --fill: #f3f5f8; --ink: #1c2230;
  box-sizing: border-box; max-width: 1560px; margin: 0 auto; padding: 32px 36px 56px; color: #1c2230; background: #fff;
  font: 14px/1.5 Inter, "Segoe UI", system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif;
  color-scheme: light; print-color-adjust: exact; -webkit-print-color-adjust: exact }
.page [hidden] { display: none }
h1 { margin: 0 0 8px; font-size: 2em; line-height: 1.2; letter-spacing: -.02em }
h2 { margin: 36px 0 10px; font-size: 1.3em; scroll-margin-top: 72px; break-after: avoid }
h2 small { margin-left: .4em; font-size: .75em; font-weight: 400 }
h3 { margin: 18px 0 6px; font-size: 1em; break-after: avoid }
h1, h2, p { overflow-wrap: anywhere }
p, ul { margin: 6px 0 10px; break-after: avoid }
ul { display: flex; flex-wrap: wrap; gap: 2px 22px; padding: 0; list-style: none }
section.tinted h2 { padding: 6px 12px; border-left: 5px solid var(--stroke); border-radius: 4px; color: var(--ink); background: var(--fill) }
table { width: 100%; margin: 8px 0; border-collapse: collapse; table-layout: fixed; font-size: .93em }
th { border-bottom: 2px solid var(--stroke); color: var(--quiet); font-weight: 600; text-align: left; vertical-align: bottom }
th, td { padding: .45em .6em; overflow-wrap: anywhere }
td { border-bottom: 1px solid var(--line); vertical-align: top; white-space: pre-wrap }
td.tinted { color: var(--ink); background: var(--fill); box-shadow: inset 4px 0 var(--stroke); padding-left: 1em }
tr, figure { break-inside: avoid }
code { display: inline-block; max-width: 100%; vertical-align: top; font: .92em/1.63 ui-monospace, "Cascadia Mono", Consolas, "DejaVu Sans Mono", monospace }
.strong, .error, .warning { font-weight: 600 }
.quiet, .guess { color: var(--quiet) }
.guess:lang(en) { font-style: italic }
.error { color: #b42318 }
.warning { color: #8a5a00 }
.good { color: #1a7040 }
.page > nav { display: flex; flex-wrap: wrap; gap: 6px; margin: 16px 0 4px }
.page > nav a { padding: 2px 10px; border-radius: 99px; color: var(--ink); background: var(--fill); font-size: .9em; text-decoration: none }
.page > nav a:hover { text-decoration: underline }
search { position: sticky; top: 0; z-index: 1; display: flex; gap: 12px; align-items: center; padding: 10px 0; background: #fff }
search input { width: min(420px, 60%); padding: 7px 12px; border: 1px solid #8a93a3; border-radius: 6px; font: inherit }
figure { margin: 20px 0; padding: 14px; border: 1px solid var(--line); border-radius: 8px }
figcaption { margin-bottom: 8px; font-weight: 600 }
figure img { display: block; max-width: 100%; margin: auto }
@media screen and (max-width: 1000px) { .page { padding: 20px } .scroll { overflow-x: auto } table { min-width: 900px } }
@page { size: A4 landscape; margin: 12mm; @bottom-right { content: counter(page) " / " counter(pages); font: 8pt sans-serif } }
@page tall { size: A4 portrait }
@media print {
  .page { max-width: none; padding: 0; font-size: 8.5pt }
  .page > nav, search { display: none }
  h2 { margin-top: 18px }
  section.figures { break-before: page }
  figure { margin: 0 0 12px; padding: 0; border: 0 }
  figure img { max-height: 160mm }
  h2 + figure img { max-height: 150mm }
  figure + figure.tall { page: tall }
  figure + figure.tall img { max-height: 255mm }
}
`;
