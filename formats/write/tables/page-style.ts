/**
 * The styles of the exported page, for screen and print. The root is `.page` rather than `body`, so that the preview
 * can reuse them.
 */
export const PAGE_STYLE = `
.page { --line: #dfe3ea; --quiet: #5b6472; --stroke: #8a93a3; --fill: #f3f5f8; --ink: #1c2230;
  box-sizing: border-box; max-width: 1720px; margin: 0 auto; padding: 22px 32px 56px; color: #1c2230; background: #fff;
  font: 14px/1.45 Inter, "Segoe UI", system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif;
  color-scheme: light; print-color-adjust: exact; -webkit-print-color-adjust: exact }
.page [hidden] { display: none !important }
h1 { margin: 0 0 6px; font-size: 1.8em; line-height: 1.2; letter-spacing: -.02em }
h2 { margin: 34px 0 8px; font-size: 1.25em; break-after: avoid }
header + section > h2 { margin-top: 14px }
h2 small { margin-left: .4em; font-size: .75em; font-weight: 400 }
h3 { margin: 18px 0 6px; font-size: 1em; break-after: avoid }
h1, h2, p, li { overflow-wrap: anywhere }
p, ul { margin: 4px 0 }
h2 + p, h2 + p + p { break-after: avoid }
ul { padding-left: 1.4em }
li { margin: 2px 0; white-space: pre-wrap; break-inside: avoid }
ul.checklist { list-style: "☐  " }
a { color: inherit; text-decoration: none }
a:hover, a:hover span { text-decoration: underline }
main a > code, header a > span { box-shadow: inset 0 -1px #c5cad3 }
section, tr { scroll-margin-top: 12px }
tr:target { background: #fff8dc }
section.tinted h2 { padding: 5px 12px; border-left: 5px solid var(--stroke); border-radius: 4px; color: var(--ink); background: var(--fill) }
table { width: 100%; margin: 8px 0; border-collapse: collapse; table-layout: fixed; font-size: .93em }
th { border-bottom: 1px solid var(--stroke); color: var(--quiet); font-weight: 400; text-align: left; vertical-align: bottom }
th:first-child { color: var(--ink); font-weight: 700 }
th, td { padding: .3em .6em; overflow-wrap: anywhere }
td { border-bottom: 1px solid var(--line); vertical-align: top; white-space: pre-wrap }
td.tinted { color: var(--ink); background: var(--fill); box-shadow: inset 4px 0 var(--stroke); padding-left: 1em }
td.tinted a > code { box-shadow: none }
.item { display: inline-block; margin-right: 1.2em }
.columns { columns: 36em; column-gap: 24px }
.columns .scroll { padding-bottom: 6px; break-inside: avoid }
.columns table { margin: 0 }
.columns th, .columns td { padding-block: .08em }
tr, figure { break-inside: avoid }
code, pre { font: .92em/1.57 ui-monospace, "Cascadia Mono", Consolas, "DejaVu Sans Mono", monospace }
code > span { display: inline-block; max-width: 100%; vertical-align: top }
pre { margin: 6px 0; padding: 10px 14px; border-radius: 6px; background: #f6f7f9; font-size: .85em; white-space: pre-wrap; tab-size: 4 }
summary { color: var(--quiet); font-size: .92em; cursor: pointer }
td details:not([open]) { display: inline-block; margin-left: .9em }
td details[open] > div { margin: 2px 0 2px .3em; padding-left: .8em; border-left: 2px solid var(--line) }
td details:not(.aside) > summary { color: #16539e }
.strong, .error, .warning { font-weight: 600 }
.quiet, .guess { color: var(--quiet) }
.guess:lang(en) { font-style: italic }
.error { color: #b42318 }
.warning { color: #8a5a00 }
.good { color: #1a7040 }
figure { margin: 14px 0; padding: 12px; border: 1px solid var(--line); border-radius: 8px; scroll-margin-top: 12px }
figcaption { margin-bottom: 6px; font-weight: 600 }
figure img { display: block; max-width: 100%; margin: auto }
.indexed { display: grid; grid-template-columns: 220px minmax(0, 1fr); gap: 24px; padding-left: 12px }
aside { position: sticky; top: 0; box-sizing: border-box; display: flex; flex-direction: column; height: 100vh; margin: -22px 0 -56px; padding: 22px 0 8px }
search input { box-sizing: border-box; width: 100%; padding: 6px 10px; border: 1px solid #8a93a3; border-radius: 6px; font: inherit }
search output { color: var(--quiet); font-size: .9em }
nav { margin-top: 8px; overflow-y: auto; font-size: .9em; scrollbar-width: thin }
nav a { display: block; padding: 1px 8px; overflow: hidden; font-weight: 600; text-overflow: ellipsis; white-space: nowrap }
nav a[style] { margin-left: calc(8px + var(--depth) * 12px); border-left: 3px solid var(--stroke); color: var(--ink); font-weight: 400 }
nav a[aria-current] { background: var(--fill) }
nav h2 { margin: 8px 8px 2px; color: var(--quiet); font-size: 1em }
nav a[style] + a:not([style]) { margin-top: 8px }
@media screen and (max-width: 900px) {
  .page { display: block; padding: 16px }
  aside { position: static; height: auto; max-height: 40vh; margin: 0 0 16px; padding: 0 }
  .scroll { overflow-x: auto }
  .scroll table { min-width: 640px }
  .columns table { min-width: 0 }
}
@page { size: A4 landscape; margin: 12mm; @bottom-right { content: counter(page) " / " counter(pages); font: 8pt sans-serif } }
@page portrait { size: A4 portrait }
@media print {
  .page { display: block; max-width: none; padding: 0; font-size: 8.5pt }
  .portrait { page: portrait }
  aside, details.aside:not([open]), td details:not(.aside) > summary { display: none !important }
  td details:not(.aside) { display: block; margin-left: 0 }
  td details::details-content { content-visibility: visible }
  main a > code, header a > span { box-shadow: none }
  h2 { margin-top: 18px }
  thead { break-after: avoid }
  .columns { columns: auto }
  figure { margin: 0 0 12px; padding: 0; border: 0 }
  figure img { max-height: 165mm; object-fit: contain }
}
`;
