const RAYS = Array.from({ length: 12 }, (_, index) => index * 30);

/** A glass raised against the sun. */
export function Poster() {
  return (
    <svg class="poster" viewBox="0 0 400 400" aria-hidden="true">
      {RAYS.map((angle) => (
        <path key={angle} class="ray" d="M200 200 174 2h52z" transform={`rotate(${angle} 200 200)`} />
      ))}
      <circle class="red" cx="200" cy="200" r="132" />
      <g transform="rotate(-14 200 200)">
        <path class="ink" d="M22 306h356v22H22zM92 338h250v7H92z" />
        <path class="cream" d="M132 104h136c0 62-24 96-61 106v74l42 22h-98l42-22v-74c-37-10-61-44-61-106z" />
        <path class="coal" d="m146 122 106 26c-8 30-26 46-52 50-32-5-50-32-54-76z" />
        <circle class="gold" cx="226" cy="78" r="10" />
        <circle class="gold" cx="196" cy="50" r="6" />
        <circle class="gold" cx="238" cy="36" r="4" />
      </g>
    </svg>
  );
}

const EMBLEMS = [
  <>
    <circle class="cream" cx="196" cy="48" r="38" />
    <path class="coal" d="M0 100 62 28l30 36 34-46 74 82z" />
    <path class="red" d="m150 100 110-44v44z" />
  </>,
  <>
    <path class="gold" d="M130 100 20 0h44zM130 100 108 0h44zM130 100 196 0h44zM130 100 0 34v32zM130 100l130-66v32z" />
    <circle class="coal" cx="130" cy="100" r="46" />
  </>,
  <>
    <circle class="cream" cx="178" cy="50" r="42" />
    <path class="red" d="M0 8v76l188-34z" />
    <path class="gold" d="m228 14 32 10v12l-35-11z" />
  </>,
  <>
    <circle class="red" cx="66" cy="44" r="30" />
    <path class="coal" d="M0 100V82h96V62h40V42h40V22h40V4h44v96z" />
  </>,
];

/** Abstract art for a game's card, since the page knows nothing of the game itself. */
export function Emblem({ index }: { index: number }) {
  const variant = index % EMBLEMS.length;
  return (
    <svg
      class={`emblem emblem-${variant}`}
      viewBox="0 0 260 100"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      {EMBLEMS[variant]}
    </svg>
  );
}
