import { CONTROLS } from '../text/exports.ts';

/** Runs in the reader's browser. It only hides and shows what the page already holds. */
export const SCRIPT = `
const byId = (id) => document.getElementById(id);
const [seat, reveal, place, step] = ['seat', 'reveal', 'place', 'step'].map(byId);
const entries = [...document.querySelectorAll('[data-board]')];
let shown = entries;
let now;

function goTo(entry) {
  now?.classList.remove('now');
  now = entry;
  document.body.classList.toggle('stepping', Boolean(now));
  byId('stepper').hidden = !now;
  step.textContent = now ? ${JSON.stringify(CONTROLS.readAll)} : ${JSON.stringify(CONTROLS.step)};
  if (!now) return;
  now.classList.add('now');
  now.closest('details')?.setAttribute('open', '');
  place.max = shown.length;
  place.value = shown.indexOf(now) + 1;
  const ids = now.dataset.board.split(' ').filter(Boolean);
  byId('board').replaceChildren(...ids.map((id) => byId(id).content.cloneNode(true)));
  now.scrollIntoView({ block: 'nearest' });
}

const stepBy = (distance) => goTo(shown[shown.indexOf(now) + distance] ?? now);

function sift() {
  for (const secret of document.querySelectorAll('[data-to]'))
    secret.hidden = !reveal.checked && !secret.dataset.to.split(' ').includes(seat.value);
  shown = entries.filter((entry) => !entry.closest('[hidden]'));
  if (now) goTo(entries.slice(0, entries.indexOf(now) + 1).findLast((entry) => !entry.closest('[hidden]')) ?? shown[0]);
}

step.onclick = () => {
  const left = now;
  goTo(left ? undefined : shown[0]);
  left?.scrollIntoView({ block: 'center' });
};
byId('back').onclick = () => stepBy(-1);
byId('next').onclick = () => stepBy(1);
place.oninput = () => goTo(shown[place.value - 1]);
reveal.onchange = sift;
seat.onchange = () => {
  reveal.checked = false;
  sift();
};
document.querySelector('nav')?.addEventListener('click', ({ target }) => {
  const start = now && target.hash && byId(target.hash.slice(1));
  if (start) goTo(shown.find((entry) => start.compareDocumentPosition(entry) & Node.DOCUMENT_POSITION_FOLLOWING));
});
onkeydown = ({ key, target, altKey }) => {
  const distance = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (now && distance && !altKey && target !== place && target !== seat) stepBy(distance);
};

for (const control of [byId('controls'), step, seat]) control.hidden = false;
sift();
`;
