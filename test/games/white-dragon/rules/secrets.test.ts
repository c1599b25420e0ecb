import { describe, expect, test } from 'vitest';
import { hears } from '../../../../src/engine/audience.ts';
import { village } from '../table.ts';

function tell(table, teller, to, secret) {
  table.act(teller, 'tell', { to, secret });
  table.act(to, 'giveIn');
}

const heard = (table, viewer) =>
  table.told.flatMap(({ audience, line }) => (hears(audience, viewer) ? table.plainLine(line) : [])).join('\n');

const dossiers = (table, seat) =>
  table.told.filter(({ line, audience }) => line.kind === 'hand' && hears(audience, seat)).length;

describe('passing a secret', () => {
  test('the listener pays one Love die, which marks no track', () => {
    const table = village();
    tell(table, 's1', 's2', 's1-big');
    expect([table.at('s1').love.received, table.at('s2').love.toGive, table.state.tracks.dragon]).toEqual([1, 5, 0]);
  });

  test.each([
    ['open', [1, 1, 1]],
    ['sealed', [1, 2, 1]],
  ])('a new dossier goes only to a listener who could not read the secret before: %s', (secrets, sent) => {
    const table = village({}, { secrets });
    tell(table, 's1', 's2', 's1-big');
    expect(table.seats.map((seat) => dossiers(table, seat))).toEqual(sent);
  });

  test.each([0, 1])('a listener with %i Love to give pays that much, and none that they received', (toGive) => {
    const table = village({ s2: { toGive, received: 2 } });
    tell(table, 's1', 's2', 's1-big');
    expect([table.at('s1').love.received, table.at('s2').love]).toEqual([toGive, { toGive: 0, received: 2 }]);
  });

  test('whoever asks is the one who pays', () => {
    const table = village({ s2: { knows: ['s3-big'] } });
    table.act('s1', 'ask', { of: 's2', secret: 's3-big' });
    table.act('s2', 'giveIn');
    expect([table.at('s1').love.toGive, table.at('s2').love.received]).toEqual([5, 1]);
  });

  test('a secret that was forgotten is paid for again', () => {
    const table = village({ s1: { greater: 'forget' } });
    tell(table, 's1', 's2', 's1-big');
    table.act('s2', 'pass');
    table.act('s3', 'pass');
    table.dice.script(1);
    table.act('s1', 'power', { power: 'forget' });
    tell(table, 's1', 's2', 's1-big');
    expect([table.at('s1').secrets.big.knownBy, table.at('s1').love.received]).toEqual([['s1', 's2'], 2]);
  });

  test.each([
    ['tell', { to: 's2', secret: 's3-little' }, 'unknown-secret'],
    ['tell', { to: 's2', secret: 's1-big' }, 'old-news'],
    ['tell', { to: 's1', secret: 's1-big' }, 'not-offered'],
    ['ask', { of: 's2', secret: 's2-big' }, 'own-secret'],
    ['ask', { of: 's2', secret: 's3-little' }, 'cannot-tell'],
    ['inform', { secret: 's2-big' }, 'unknown-secret'],
  ])('%s %j is refused as %s', (action, args, code) => {
    expect(village({ s2: { knows: ['s1-big', 's3-big'] } }).refused('s1', action, args)).toBe(code);
  });
});

describe('who reads what', () => {
  test('open secrets are in every dossier, and reach the channel once, when they first come out', () => {
    const table = village();
    const text = table.state.texts['s1-big'];
    expect(heard(table, 's3')).toContain(text);
    expect(heard(table, 'public')).not.toContain(text);
    tell(table, 's1', 's2', 's1-big');
    tell(table, 's2', 's3', 's1-big');
    expect(heard(table, 'public').split(text)).toHaveLength(2);
  });

  test('a sealed secret reaches its listener alone, even when it is reported', () => {
    const table = village({}, { secrets: 'sealed' });
    const text = table.state.texts['s1-big'];
    tell(table, 's1', 's2', 's1-big');
    table.dice.release();
    table.act('s2', 'inform', { secret: 's1-big' });
    const reads = (viewer) =>
      (heard(table, viewer) + JSON.stringify([table.seen(viewer), table.events(viewer)])).includes(text);
    expect(['public', 's1', 's2', 's3'].map(reads)).toEqual([false, true, true, false]);
  });

  test.each(['tell', 'ask', 'inform'])('%s replies privately, as a public reply shows the option picked', (action) => {
    const table = village();
    const { args, reply } = table.game.actions[action];
    expect(args.secret.options(table.seen('s1'), 's1').map(({ hint }) => hint)).toContain(table.state.texts['s1-big']);
    expect(reply).toBe('private');
  });

  test('everything private stays shut until the last evening', () => {
    const table = village({}, { secrets: 'sealed' });
    tell(table, 's1', 's2', 's1-big');
    const opens = table.told.flatMap(({ audience }) => audience.opens ?? []);
    expect(new Set(opens)).toEqual(new Set(['last-sequel']));
  });
});

describe('informing', () => {
  test.each([
    ['little', 1, 2],
    ['big', 2, 1],
  ])('a %s secret marks %i, and a lost summons leaves Righteous at %i', (size, nkvd, righteous) => {
    const table = village({ s1: { knows: [`s2-${size}`] } });
    table.dice.script(6, 6, 6, 6, 1, 1, 1);
    table.act('s1', 'inform', { secret: `s2-${size}` });
    table.act('s2', 'resist');
    expect(table.at('s1')).toMatchObject({ righteous: 4, love: { received: 1 } });
    expect([table.state.chairman.love, table.state.tracks.nkvd]).toEqual([5, nkvd]);
    expect(table.game.voice(table.seen('s3'), 's3').name).toBe('The Chairman');
    table.act('s3', 'lead');
    table.act('s2', 'concede');
    expect([table.at('s2').righteous, table.prompt.waitingOn]).toEqual([righteous, ['s2']]);
    expect(table.refused('s2', 'inform', { secret: `s2-${size}` })).toBe('already-reported');
  });

  test('the Chairman’s part moves on, even when one villager informs twice', () => {
    const table = village({}, { players: 4 });
    table.dice.release();
    const voices = ['little', 'big'].map((size) => {
      table.act('s1', 'inform', { secret: `s1-${size}` });
      const voice = table.scene().proposer;
      table.act('s1', 'resist');
      table.act(voice, 'concede');
      for (const seat of ['s2', 's3', 's4']) table.act(seat, 'pass');
      return voice;
    });
    expect(voices).toEqual(['s2', 's3']);
  });

  test('your own secret may be reported, and players take turns as the Chairman', () => {
    const table = village({}, { players: 4 });
    table.dice.release();
    const voices = ['s1', 's2', 's3'].map((seat) => {
      table.act(seat, 'inform', { secret: `${seat}-little` });
      const voice = table.scene().proposer;
      table.act(seat, 'resist');
      table.act(voice, 'concede');
      return voice;
    });
    expect([voices, table.at('s1').righteous]).toEqual([['s2', 's3', 's4'], 4]);
  });
});
