import { CONTROLS } from '../text/exports.ts';

/** In the inks of the games' posters. */
export const STYLE = `
:root {
  --page: #faf4e4; --paper: #f1e5c8; --rule: #dcc794; --red: #a92117; --grey: #5f5646; --ink: #1c1815;
  --sans: "Helvetica Neue", "Segoe UI", Roboto, "Noto Sans", Arial, sans-serif;
  color-scheme: light dark;
}
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #1c1815; --paper: #2c251e; --rule: #4d4233; --red: #f08a6c; --grey: #bdb097; --ink: #f1e5c8; }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body:where(:has(#reveal:checked)) [data-to]:where([hidden]) { display: block !important; }
body {
  margin: 0; background: var(--page); color: var(--ink); overflow-wrap: anywhere; -webkit-text-size-adjust: 100%;
  font: 1.09rem/1.5 "Iowan Old Style", Charter, "Palatino Linotype", Georgia, "Noto Serif", serif;
}
p, h1, h2, h3, h4, ol, ul { margin: 0; padding: 0; list-style: none; }
p { white-space: pre-line; }
a { color: inherit; text-decoration: none; }
a:hover { text-decoration: underline; }
code { font: .85em ui-monospace, Menlo, Consolas, monospace; }
small, .fine { color: var(--grey); font: 400 .78rem/1.5 var(--sans); letter-spacing: 0; text-transform: none; }
summary, label { cursor: pointer; }
:focus-visible { outline: 3px solid var(--red); outline-offset: 2px; }
.store { position: absolute; width: 0; height: 0; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.kicker, .date, .seal, .front h2, summary, .scene > :first-child, li.part {
  font: 700 .74rem/1.5 var(--sans); letter-spacing: .1em; text-transform: uppercase;
}
.face { width: 2.5rem; height: 2.5rem; flex: none; border-radius: 50%; overflow: hidden; }
header > div, main, footer { max-width: 38.5rem; margin: 0 auto; padding: 0 1.15rem; }

header {
  display: grid; align-items: center; min-height: min(88vh, 46rem); padding: 3.5rem 0 6rem; color: #faf4e4;
  background: #a92117 repeating-conic-gradient(at 105% 115%, #a92117 0 5deg, #981c13 0 10deg);
  clip-path: polygon(0 0, 100% 0, 100% calc(100% - 3rem), 0 100%);
}
header > div { width: 100%; }
.kicker { display: inline-block; padding: .3em .9em; background: #1c1815; transform: skewX(-12deg); }
h1 { margin: .8rem 0; font: 900 clamp(2.3rem, 11vw, 4.2rem)/1 var(--sans); letter-spacing: -.02em; text-transform: uppercase; }
.pitch { font-size: 1.25rem; font-style: italic; line-height: 1.3; }
.portraits { display: flex; flex-wrap: wrap; gap: .6rem; margin: 2.25rem 0 1.25rem; }
.portraits .face { width: 3.8rem; height: 3.8rem; border: 3px solid #faf4e4; }
.date { margin-top: .5rem; }

.front { margin-top: 2.5rem; }
.front h2 { margin-bottom: .75rem; color: var(--red); }
.fine { margin-top: .6rem; }
.cast { display: grid; grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr)); gap: .9rem .6rem; }
.cast li { display: flex; align-items: center; gap: .6rem; font-size: .92rem; line-height: 1.2; }
.cast .principal { font-size: 1.09rem; }
.cast .principal .face { width: 3.5rem; height: 3.5rem; }
.cast .principal + :not(.principal) { grid-column-start: 1; }
.cast small { display: block; margin-top: .15rem; line-height: 1.25; }
nav > ol > li { padding: .5rem 0; border-top: 1px solid var(--rule); line-height: 1.3; }
nav > ol > li > a { display: block; min-height: 1.5rem; font-weight: 700; }
nav p, nav ol ol { color: var(--grey); font-size: .92rem; }
nav ol ol li { display: inline; }
nav ol ol a { display: inline-block; padding: .2rem 0; }
nav ol ol li:not(:last-child)::after { content: " · "; white-space: pre-wrap; }
nav li.part { margin-top: 1rem; border: 0; color: var(--red); }

h2.part { margin: 5rem 0 0; padding: 1.5rem 0; border-block: 4px double var(--red); font: 900 2rem/1.1 var(--sans); text-align: center; text-transform: uppercase; }
h2.part small { display: block; margin-top: .4rem; }
.chapter { margin: 3.5rem 0 1.1rem; font: 800 1.45rem/1.15 var(--sans); scroll-margin-top: 1rem; }
.chapter::before { content: ""; display: block; width: 3.5rem; height: .45rem; margin-bottom: .7rem; background: var(--red); transform: skewX(-20deg); }
.scene { margin: 2rem 0; }
.scene > :first-child { padding-bottom: .3rem; border-bottom: 1px solid var(--rule); color: var(--red); scroll-margin-top: 1rem; }
.story { margin: .55rem 0; color: var(--grey); font-size: 1rem; }
.story.highlight { margin-block: .85rem; color: var(--ink); font-size: inherit; }
.story.highlight > p:last-of-type { padding-left: .8rem; border-left: 3px solid var(--red); }
.decree { margin: 1.1rem 0; padding: .6rem .9rem; border: 4px double var(--red); color: var(--red); }
.picture { display: block; width: 100%; max-height: 26rem; margin: 1rem 0; }

.said { position: relative; min-height: 2.5rem; margin: 1.1rem 0; padding-left: 3.2rem; scroll-margin-top: 3rem; }
.said > .face { position: absolute; left: 0; margin-top: .15rem; }
.said.more { min-height: 0; margin-top: -.6rem; }
.said:target { background: var(--paper); }
.speaker { color: var(--red); font: 700 .88rem/1.4 var(--sans); }
.reply { margin: .15rem 0 .25rem; padding-left: .6rem; border-left: 2px solid var(--rule); color: var(--grey); font-size: .85rem; line-height: 1.35; }
.reply a { display: block; min-height: 1.5rem; }
.words, .quote { unicode-bidi: plaintext; }
.quote { display: inline-block; width: 100%; padding-inline-start: .7rem; border-inline-start: 3px solid var(--rule); }
img { display: block; width: auto; max-width: 100%; height: auto; max-height: 30rem; margin: .5rem 0; border-radius: .25rem; }
.lost { color: var(--grey); font-style: italic; }
.covered > summary { margin: .4rem 0; padding: .7rem; border-radius: .25rem; background: var(--paper); }
@media screen { .spoiler:not(:hover, :focus), .spoiler:not(:hover, :focus) * { background: var(--ink); color: transparent; border-radius: .2em; } }

.results, .fold { color: var(--grey); font: .84rem/1.6 var(--sans); }
.results { margin: .6rem 0; }
.fold { margin: .4rem 0 1rem; }
.fold > summary { display: flex; align-items: center; gap: .5rem; padding: .45rem 0; font-size: .66rem; list-style: none; }
.fold > summary::-webkit-details-marker { display: none; }
.fold > summary::before, .fold > summary::after { content: ""; flex: 1; border-top: 1px solid var(--rule); }
.fold > summary > span::after { content: " +"; content: " +" / ""; }
.fold[open] > summary > span::after { content: " −"; content: " −" / ""; }
.fold[open] { padding-bottom: .6rem; border-bottom: 1px solid var(--rule); }
.fold > div { margin: .4rem 0; }
.die {
  display: inline-block; min-width: 1.5em; padding: 0 .2em; border: 1px solid var(--grey); border-radius: .3em;
  color: var(--ink); font: 700 .8rem/1.4 var(--sans); text-align: center;
}

.board { font: .84rem/1.6 var(--sans); }
.board p { margin: .5rem 0; }

.entry[data-to] { margin-block: .6rem; padding: .55rem .8rem; border: 1px dashed var(--grey); background: var(--paper); }
.said[data-to] { padding-left: 4rem; }
.said[data-to] > .face { left: .8rem; }
.seal { color: var(--red); font-size: .66rem; }

#controls { margin-top: 1.5rem; font: .85rem var(--sans); }
#controls > div, #secrets, label { display: flex; align-items: center; gap: .5rem; min-width: 0; white-space: nowrap; }
#controls > div { max-width: 38.5rem; height: 3.25rem; margin: 0 auto; }
button, select { height: 2.75rem; padding: 0 .7rem; border: 1px solid var(--grey); border-radius: .2rem; background: var(--page); color: inherit; font: inherit; cursor: pointer; }
button, label { flex: none; }
select { min-width: 0; max-width: 14rem; padding: 0 .3rem; }
input { accent-color: var(--red); }
#back, #next { width: 5rem; }
#next { background: var(--ink); color: var(--page); font-weight: 700; }
#place { flex: 1; min-width: 0; }
#reveal { width: 1.25rem; height: 1.25rem; margin: 0; }
#board:empty::before { content: ${JSON.stringify(CONTROLS.emptyBoard)}; }
aside { display: none; }
@media screen {
  .stepping { --bar: calc(9.5rem + 24vh); padding-bottom: var(--bar); }
  .stepping main :is(.now, :has(.now)) ~ *, .stepping footer { display: none !important; }
  .stepping #controls, .stepping aside { display: block; position: fixed; z-index: 1; inset: auto 0 0; padding: .25rem 1.15rem; background: var(--paper); }
  .stepping aside { bottom: 7rem; border-top: 2px solid var(--ink); }
  .now, .said.now { box-shadow: 0 0 0 .45rem var(--paper); background: var(--paper); scroll-margin-bottom: calc(var(--bar) + 1.5rem); }
  #board { height: 24vh; overflow: auto; }
}
@media screen and (min-width: 72rem) {
  .stepping { --bar: 7rem; }
  .stepping aside { inset: 0 0 7rem calc(50% + 20rem); padding-top: 1rem; border: 0; overflow: auto; }
  #board { height: auto; }
}

.ending { margin-top: 4rem; }
.ending .chapter { font-size: 1.9rem; font-weight: 900; text-align: center; text-transform: uppercase; }
.ending .chapter::before { margin-inline: auto; }
.summary { margin-bottom: 1.5rem; font-size: 1.25rem; font-style: italic; text-align: center; }
footer { padding-block: 1.5rem 5rem; color: var(--grey); font: .72rem/1.6 var(--sans); }
footer p { margin-top: .5rem; }

@media print {
  @page { margin: 20mm 22mm; @bottom-center { content: counter(page); font: 9pt serif; } }
  @page :first { @bottom-center { content: none; } }
  :root { --page: #fff; font-size: 10.5pt; }
  header { height: 96vh; padding: 0; border-block: 5mm solid var(--red); background: none; color: var(--ink); clip-path: none; break-after: page; }
  h1 { color: var(--red); font-size: 4rem; }
  .kicker { padding: 0; background: none; transform: none; }
  .portraits .face { border: 0; }
  header > div, main, footer { max-width: 42rem; }
  #controls, main .fold:not([open]) { display: none !important; }
  nav, .ending:has(+ .part) { break-after: page; }
  .chapter::before { print-color-adjust: exact; }
  h2, h3, h4, .speaker, .seal, .reply { break-after: avoid; }
  li, img, .picture, .story:has(.picture), .decree, .ending, .said:not(:has(img)) { break-inside: avoid; }
  .picture { max-height: 48mm; }
  img { max-height: 90mm; }
  footer { padding-bottom: 0; }
}
`;
