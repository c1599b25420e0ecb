import { PAGE } from '../text/exports.ts';

/** In the inks of the games' posters. */
export const STYLE = `
:root {
  --page: #faf4e4; --paper: #f1e5c8; --tint: #e2cd9c; --ochre: #d99a26; --red: #a92117; --grey: #655c4c; --ink: #1c1815;
  --sans: "Helvetica Neue", "Segoe UI", Roboto, "Noto Sans", Arial, sans-serif;
  --bar: 3.75rem;
  color-scheme: light;
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body:has(#reveal:checked) [data-to][hidden] { display: block !important; }
body {
  margin: 0; padding-bottom: var(--bar); background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 1.1rem/1.55 "Iowan Old Style", Charter, "Palatino Linotype", Georgia, "Noto Serif", serif;
}
p, h1, h2, h3 { margin: 0; }
code { font: .85em ui-monospace, Menlo, Consolas, monospace; }
summary { cursor: pointer; }
:focus-visible { outline: 3px solid var(--ochre); outline-offset: 2px; }
.store { position: absolute; width: 0; height: 0; }
.kicker, .date, .seal, .speaker, h3, nav summary, aside summary, .struck small {
  font: 700 .72rem/1.5 var(--sans); letter-spacing: .1em; text-transform: uppercase;
}

header {
  padding: 3.5rem 1.25rem 5rem; color: var(--page); clip-path: polygon(0 0, 100% 0, 100% calc(100% - 3rem), 0 100%);
  background: repeating-conic-gradient(at 105% 115%, var(--red) 0 5deg, #981c13 0 10deg);
}
header > div, .spread, footer { max-width: 38rem; margin: 0 auto; }
.kicker { display: inline-block; padding: .3em .9em; background: var(--ink); transform: skewX(-12deg); }
h1 { margin: .7rem 0; font: 900 clamp(2.2rem, 9vw, 4.2rem)/1 var(--sans); letter-spacing: -.02em; text-transform: uppercase; }
.cast { display: flex; flex-wrap: wrap; gap: .6rem 1.25rem; margin: 1.75rem 0 0; padding: 0; list-style: none; }
.cast li { min-width: 4rem; padding-top: .35rem; border-top: 2px solid var(--ochre); font-size: 1rem; line-height: 1.3; }
.cast i { display: block; }

.spread { box-sizing: content-box; padding: 1rem 1.25rem; }
nav { margin-bottom: 1.5rem; }
nav summary, aside summary { padding: .6rem 0; color: var(--red); }
nav ol { margin: 0; padding: 0; list-style: none; font-size: .92rem; line-height: 1.3; }
nav a { display: block; padding: .4rem 0; border-top: 1px solid var(--tint); color: inherit; text-decoration: none; }
nav a:hover { color: var(--red); }

.entry { margin: .7rem 0; scroll-margin: 1rem 0 calc(var(--bar) + 1.5rem); }
.entry p, .board p { white-space: pre-line; }
.quote { display: inline-block; width: 100%; padding-left: .7rem; border-left: 3px solid var(--grey); }
@media screen { .spoiler:not(:hover, :focus) { background: var(--ink); color: var(--ink); border-radius: .2em; } }
h2 { margin: 2.75rem 0 1rem; font: 800 1.3rem/1.2 var(--sans); }
h2::before { content: ""; display: block; width: 3.5rem; height: .45rem; margin-bottom: .6rem; background: var(--red); transform: skewX(-20deg); }
.highlight.story > p:last-of-type { font-size: 1.2rem; line-height: 1.45; }
.speech, .chat, .whisper { margin: .9rem 0 .9rem 1rem; padding-left: .9rem; border-left: 3px solid var(--ochre); }
.speaker { display: block; color: var(--red); }
.dice, .note, .table, .hand { font: .86rem/1.65 var(--sans); color: var(--grey); }
.dice { margin: .45rem 0; }
.table { font-size: .78rem; text-align: center; }
.note { font-style: italic; }
.die {
  display: inline-block; min-width: 1.6em; padding: 0 .2em; border: 1.5px solid var(--ink); border-radius: .3em;
  background: #fff; color: var(--ink); font: 700 .85rem/1.4 var(--sans); text-align: center;
}
.decree { margin: 1rem 0; padding: .6rem .9rem; border: 4px double var(--red); color: var(--red); }
[data-to] { padding: .55rem .9rem; border: 1px dashed var(--grey); background: var(--paper); }
.hand details > p { margin-top: .4rem; color: var(--ink); }
.seal { color: var(--red); }
.struck, .struck .speaker { color: var(--grey); border-color: var(--grey); }
.struck .die { border-color: var(--grey); color: var(--grey); text-decoration: line-through; }
.picture { display: block; width: 100%; max-height: 26rem; margin: 1rem 0 1.25rem; }

.ending { margin-top: 3rem; text-align: center; }
.ending h2 { font-size: 1.8rem; font-weight: 900; text-transform: uppercase; }
.ending h2::before { margin-inline: auto; }
.summary { margin-bottom: 1.5rem; font-size: 1.25rem; font-style: italic; white-space: pre-line; }
.board { font: .85rem/1.5 var(--sans); text-align: left; }
.board > div { padding: .6rem 0; border-top: 1px solid var(--tint); }
.board p + p { margin-top: .25rem; }
#board:empty::before { content: ${JSON.stringify(PAGE.emptyBoard)}; }
h3 { margin-bottom: .2rem; color: var(--grey); }
footer { box-sizing: content-box; padding: 1rem 1.25rem 2rem; color: var(--grey); font: .75rem/1.6 var(--sans); }
footer p { margin-top: .5rem; }

#controls { position: fixed; inset: auto 0 0; padding: .25rem .6rem; background: var(--ink); color: var(--page); font: .85rem var(--sans); }
#controls > div, #secrets, label { display: flex; align-items: center; justify-content: center; gap: .5rem; min-width: 0; white-space: nowrap; }
#controls > div { max-width: 38rem; height: 3.25rem; margin: 0 auto; }
button, select { height: 2.75rem; padding: 0 .7rem; border: 1px solid var(--grey); border-radius: .2rem; background: var(--ink); color: inherit; font: inherit; cursor: pointer; }
button, label { flex: none; }
select { min-width: 0; max-width: 14rem; padding: 0 .3rem; }
input { accent-color: var(--ochre); }
#next, body:not(.stepping) #step { border-color: var(--ochre); background: var(--ochre); color: var(--ink); font-weight: 700; }
#back, #next { width: 5rem; }
#place { flex: 1; min-width: 0; }
#reveal { width: 1.25rem; height: 1.25rem; margin: 0; }
aside { display: none; }

@media screen {
  .stepping { --bar: calc(9.5rem + 24vh); }
  .stepping :is(.now ~ .entry, .now:has(~ .entry:not([hidden])) ~ .ending, footer) { display: none; }
  .now { box-shadow: 0 0 0 .45rem var(--paper); background: var(--paper); }
  .stepping aside { display: block; position: fixed; inset: auto 0 7rem; padding: 0 1.25rem; border-top: 2px solid var(--ink); background: var(--paper); }
  #board { height: 24vh; overflow: auto; }
}
@media screen and (min-width: 62rem) {
  .stepping { --bar: 7rem; }
  .spread { display: grid; grid-template-columns: minmax(0, 1fr) 38rem minmax(0, 1fr); gap: 2rem; align-items: start; max-width: 80rem; }
  main { grid-column: 2; }
  nav, .stepping aside { position: sticky; inset: 1rem auto auto; max-height: calc(100vh - var(--bar) - 2rem); overflow: auto; }
  .stepping aside { padding: 0 1rem .5rem; }
  #board { height: auto; }
}
@media print {
  @page { margin: 18mm; }
  body { padding: 0; background: none; font-size: 11pt; }
  header { padding: 0 1.25rem 1rem; background: none; color: var(--ink); clip-path: none; }
  h1 { color: var(--red); }
  h2::before { print-color-adjust: exact; }
  .kicker { padding: 0; background: none; transform: none; }
  nav, #controls { display: none; }
  .chapter, h2, h3 { break-after: avoid; }
  .speech, .chat, .decree, .picture, .board > div { break-inside: avoid; }
  .highlight.story > p:last-of-type { font-size: 12pt; }
  .dice, .note, .table, .hand, .board, .die { font-size: 8.5pt; }
  .picture { max-height: 62mm; }
}
`;
