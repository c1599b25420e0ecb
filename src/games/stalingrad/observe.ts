import type { Name, SeatId, Viewer } from '../../engine/index.ts';
import { isFacing } from './rules/danger.ts';
import { at } from './rules/step.ts';
import type { Campaign, Character, FearRuling, Phase, Sheet, Story, Table, Trait } from './state.ts';

export interface PlayerView extends Table {
  me: SeatId | null;
  /** The names of the characters that others are writing, which are shown nowhere but must not be taken. */
  draftNames: Name[];
  /** A danger that was lined up waits for the Referee to pose it. What it is stays their secret. */
  isDangerHeld: boolean;
}

const publicTrait = ({ words, known }: Trait): Trait<null> => ({ words: known ? words : null, known });

const publicSheet = (character: Character): Sheet => ({
  seat: character.seat,
  name: character.name,
  exemption: character.exemption,
  personality: character.personality,
  background: character.background,
  alive: character.alive,
  outcast: character.outcast,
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

/** What is given ahead is its giver's secret, even from the Referee. */
function storyFor(story: Story, viewer: Viewer, referee: SeatId): Story {
  const { name, posed, played, danger, plea, waiting, pledges = [], calls } = story;
  const knowsOf = ({ seat }: FearRuling): boolean => viewer === seat || viewer === referee;
  return {
    name,
    posed,
    played,
    plea,
    calls,
    waiting: viewer === referee ? waiting : undefined,
    pledges: pledges.filter(({ seat }) => seat === viewer),
    danger: danger && {
      ...danger,
      dreads: danger.dreads.filter((ruling) => knowsOf(ruling) || isFacing(danger, ruling.seat)),
      challenges: danger.challenges.map((each) => (each.seat === viewer ? each : { ...each, order: undefined })),
    },
  };
}

function phaseFor({ phase, referee }: Campaign, viewer: Viewer): Phase {
  if (phase.name === 'vote') return phase.secret ? { ...phase, ballots: [] } : phase;
  return phase.name === 'story' ? storyFor(phase, viewer, referee) : phase;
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
    phase: phaseFor(campaign, viewer),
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
    isDangerHeld: at(campaign, 'story')?.waiting !== undefined,
    deaths: campaign.deaths,
    earlyBallots: (campaign.earlyBallots ?? []).filter(({ voter }) => voter === viewer),
    bowl: campaign.bowl,
    spent: campaign.spent,
  };
}
