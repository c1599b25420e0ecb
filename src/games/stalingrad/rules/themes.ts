export const LAST_SCENARIO = 6;

/** Each Theme's two Strands. Borders frames the campaign, and has a pair for either end of it. */
const THEMES = {
  'first-borders': ['no-crossing', 'those-who-stayed'],
  cut: ['wound', 'severed'],
  echo: ['sound', 'likeness'],
  smoke: ['ruin', 'hearth'],
  yarn: ['thread', 'tale'],
  'last-borders': ['open-river', 'line-inside'],
} as const;

export type Theme = keyof typeof THEMES;

export type Strand = (typeof THEMES)[Theme][number];

const CHOSEN: readonly Theme[] = ['cut', 'echo', 'smoke', 'yarn'];

/** One way to play a Theme: which of its Strands opens the Scenario, and which closes it. */
export interface Telling {
  theme: Theme;
  opening: Strand;
  closing: Strand;
}

type Progress = { readonly scenario: number; readonly themesUsed: readonly Theme[] };

function themesFor({ scenario, themesUsed }: Progress): Theme[] {
  if (scenario === 1) return ['first-borders'];
  if (scenario === LAST_SCENARIO) return ['last-borders'];
  return CHOSEN.filter((theme) => !themesUsed.includes(theme));
}

/** Both ways to play each Theme that is open to this Scenario. */
export const tellingsLeft = (progress: Progress): Telling[] =>
  themesFor(progress).flatMap((theme) => {
    const [one, other] = THEMES[theme];
    return [
      { theme, opening: one, closing: other },
      { theme, opening: other, closing: one },
    ];
  });

/** The usual way to play each of them. */
export const themesLeft = (progress: Progress): Telling[] =>
  tellingsLeft(progress).filter(({ theme, opening }) => opening === THEMES[theme][0]);
