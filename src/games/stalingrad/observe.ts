import type { Name, SeatId, Viewer } from '../../engine/index.ts';
import { isFacing } from './rules/danger.ts';
import type { Campaign, Character, Phase, Sheet, Table, Trait } from './state.ts';

export interface PlayerView extends Table {
  me: SeatId | null;
  /** The names of the characters that others are writing, which are shown nowhere but must not be taken. */
  draftNames: Name[];
}

const publicTrait = ({ words, known }: Trait): Trait<null> => ({ words: known ? words : null, known });

const publicSheet = (character: Character): Sheet => ({
  seat: character.seat,
  name: character.name,
  exemption: character.exemption,
  personality: character.personality,
  background: character.background,
  alive: character.alive,
  strengths: character.strengths.map(publicTrait),
  fears: character.fears.map(publicTrait),
  goal: publicTrait(character.goal),
  notes: null,
  charms: character.charms,
  pool: character.pool,
  took: character.took,
  challenged: character.challenged,
  faced: character.faced,
  helped: character.helped,
});

function phaseFor(phase: Phase, knowsSecretsOf: (seat: SeatId) => boolean): Phase {
  if (phase.name === 'vote') return phase.secret ? { ...phase, ballots: [] } : phase;
  if (phase.name !== 'story' || !phase.danger) return phase;
  const { danger } = phase;
  const dreads = danger.dreads.filter(({ seat }) => knowsSecretsOf(seat) || isFacing(danger, seat));
  return { ...phase, danger: { ...danger, dreads } };
}

export function observe(campaign: Campaign, viewer: Viewer): PlayerView {
  const { referee, phase, telling } = campaign;
  const knowsSecretsOf = (seat: SeatId): boolean => viewer === seat || viewer === referee;
  const hasClosed = ['vote', 'tie', 'over'].includes(phase.name);
  return {
    me: viewer === 'public' ? null : viewer,
    seats: campaign.seats,
    referee,
    rotating: campaign.rotating,
    secretBallots: campaign.secretBallots,
    scenario: campaign.scenario,
    phase: phaseFor(phase, knowsSecretsOf),
    themesUsed: campaign.themesUsed,
    telling: telling && {
      theme: telling.theme,
      opening: telling.opening,
      closing: hasClosed || viewer === referee ? telling.closing : null,
    },
    characters: campaign.characters.map((character) =>
      knowsSecretsOf(character.seat) ? character : publicSheet(character),
    ),
    drafts: campaign.drafts.filter(({ seat }) => seat === viewer),
    draftNames: campaign.drafts.flatMap(({ seat, name }) => (seat === viewer ? [] : [name])),
    deaths: campaign.deaths,
    bowl: campaign.bowl,
    spent: campaign.spent,
  };
}
