import { InMemoryTable } from '../../../src/engine/testing/in-memory-table.ts';
import { scriptedDice } from '../../../src/engine/testing/scripted-dice.ts';
import { stalinsStory } from '../../../src/games/stalins-story/index.ts';
import { DECK } from '../../../src/games/stalins-story/rules/cards.ts';
import { yetToPlay } from '../../../src/games/stalins-story/rules/scene.ts';
import { questionOf } from '../../../src/games/stalins-story/state.ts';
import { entryText } from '../../../src/games/stalins-story/text/ledger.ts';
import { repeatUntil } from '../../support/repeat.ts';

export const STALIN = 's1';

/** Six at a table with known hands. s1 is Stalin, s2 and s3 are courtiers, and s4, s5 and s6 are actors. */
export class StoryTable extends InMemoryTable {
  constructor(hands = {}, { pace = 'live', dice = scriptedDice() } = {}) {
    super(stalinsStory, { players: 6, options: { stalin: STALIN }, pace, roll: dice.roll });
    this.dice = dice;
    for (const subject of this.room.subjects) {
      this.state.hands[subject.seat] = [...(hands[subject.seat] ?? [])];
      subject.cards = this.state.hands[subject.seat].length;
      subject.role = ['s2', 's3'].includes(subject.seat) ? 'courtier' : 'actor';
    }
    this.state.undealt = DECK.filter((card) => !Object.values(hands).flat().includes(card));
    this.told.length = 0;
  }

  get room() {
    return this.state.room;
  }

  get question() {
    return questionOf(this.room);
  }

  get played() {
    return this.room.played.map(({ card }) => card);
  }

  /** The ledger, as its readers see it. */
  get ledger() {
    return this.room.ledger.map((entry) => this.plain(entryText(entry, this.room)));
  }

  /** The timers of the ledger's entries. */
  get timers() {
    return this.match.timers.filter(({ key }) => key !== 'scene');
  }

  /** The whole ledger, by its headings. */
  async wholeLedger() {
    const { sections } = await this.look(STALIN, 'ledger');
    return Object.fromEntries(sections.map(({ title, lines }) => [title, lines.map(this.plain)]));
  }

  hand(seat) {
    return this.seen(seat).own.hand;
  }

  subject(seat) {
    return this.room.subjects.find((subject) => subject.seat === seat);
  }

  stalin(action, input) {
    this.act(STALIN, action, input);
    return this;
  }

  /** Makes s4 the leader. */
  elect() {
    for (const actor of ['s4', 's5']) this.act(actor, 'vote', { player: 's4' });
    return this;
  }

  /** The same, and opens the first window. */
  begin() {
    return this.elect().stalin('next');
  }

  /** These seats offer, and everyone else who is awaited passes. */
  offers(offers) {
    const { waitingOn } = this.prompt;
    for (const [seat, card] of Object.entries(offers)) this.act(seat, 'offer', { card });
    for (const seat of waitingOn) if (!offers[seat]) this.act(seat, 'pass');
    return this;
  }

  /** Stalin demands a card, and whoever gets its Special makes these choices. */
  special(card, ...choices) {
    this.stalin('demand', { card });
    for (const choice of choices) this.act(this.prompt.waitingOn[0], choice.card ? 'keep' : 'special', choice);
    return this;
  }

  /** Everyone with a part says a line. */
  perform() {
    for (const seat of yetToPlay(this.room)) this.act(seat, 'act', { words: 'Lo!' });
    return this;
  }

  /** Hurries through the current card's Special, casting and scene. */
  finishScene() {
    repeatUntil(
      () => !['special', 'casting', 'scene'].includes(this.question),
      () => this.stalin('next'),
    );
    return this;
  }

  /** What a move, or a stretch of time, told each audience. */
  during(happening) {
    const before = this.told.length;
    happening();
    return this.told.slice(before).map(({ audience, line }) => ({
      to: audience.to,
      kind: line.kind,
      text: this.plainLine(line),
    }));
  }

  /** A refusal's code and sentence. It throws if the attempt changed anything. */
  refusal(seat, action, input) {
    const before = JSON.stringify(this.match);
    const why = this.attempt(seat, action, input);
    if (JSON.stringify(this.match) !== before) throw new Error(`${seat} ${action} was not refused`);
    return `${why.code}: ${this.plain(why.text)}`;
  }
}

export const begun = (hands, setup) => new StoryTable(hands, setup).begin();
