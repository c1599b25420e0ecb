import { PAGE } from '../text/exports.ts';

/** Runs in the reader's browser. It only hides and shows what the page already holds. */
export const SCRIPT = `
const byId = (id) => document.getElementById(id);
const [seat, reveal, place, step] = ['seat', 'reveal', 'place', 'step'].map(byId);
const entries = [...document.querySelectorAll('.entry')];
const isWide = matchMedia('(min-width: 62rem)').matches;
let shown = entries;
let now;

function goTo(entry) {
  now?.classList.remove('now');
  now = entry;
  document.body.classList.toggle('stepping', Boolean(now));
  byId('stepper').hidden = !now;
  step.textContent = now ? ${JSON.stringify(PAGE.readAll)} : ${JSON.stringify(PAGE.step)};
  if (!now) return;
  const index = shown.indexOf(now);
  now.classList.add('now');
  now.querySelector('details')?.setAttribute('open', '');
  place.max = shown.length;
  place.value = index + 1;
  const ids = now.dataset.board.split(' ').filter(Boolean);
  byId('board').replaceChildren(...ids.map((id) => byId(id).content.cloneNode(true)));
  now.scrollIntoView({ block: 'nearest' });
}

const stepBy = (distance) => goTo(shown[shown.indexOf(now) + distance] ?? now);

function sift() {
  for (const entry of entries) {
    const { to } = entry.dataset;
    entry.hidden = Boolean(to) && !reveal.checked && !to.split(' ').includes(seat.value);
  }
  shown = entries.filter((entry) => !entry.hidden);
  if (now) goTo(entries.slice(0, entries.indexOf(now) + 1).findLast((entry) => !entry.hidden) ?? shown[0]);
}

step.onclick = () => {
  const left = now;
  goTo(left ? undefined : (shown.find((entry) => entry.getBoundingClientRect().bottom > 0) ?? shown[0]));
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
byId('contents').onclick = ({ target }) => now && target.hash && goTo(byId(target.hash.slice(1)));
onkeydown = ({ key, target, altKey }) => {
  const distance = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (now && distance && !altKey && target !== place && target !== seat) stepBy(distance);
};
onbeforeprint = () => {
  for (const hand of document.querySelectorAll('.entry details')) hand.open = true;
};

for (const control of [byId('controls'), step, seat]) control.hidden = false;
byId('contents').open = isWide;
byId('tray').open = true;
sift();
`;
