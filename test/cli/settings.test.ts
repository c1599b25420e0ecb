import { expect, test } from 'vitest';
import { parseSettings } from '../../src/cli/settings.ts';

test('blank settings take their defaults', () => {
  expect(parseSettings({ DISCORD_TOKEN: ' ', HEALTH_PORT: '' })).toMatchObject({
    token: undefined,
    databasePath: 'data/tamada.db',
    logLevel: 'info',
    healthPort: undefined,
  });
});

test('settings are read as people paste them', () => {
  const environment = { DISCORD_TOKEN: 'Bot abc.def ', LOG_LEVEL: 'DEBUG', RETENTION_DAYS: ' 90' };
  expect(parseSettings(environment)).toMatchObject({ token: 'abc.def', logLevel: 'debug', retentionDays: 90 });
});

test.each([
  ['DISCORD_TOKEN', 'two words'],
  ['DISCORD_GUILD_ID', 'my-server'],
  ['DISCORD_API_URL', 'localhost:8081'],
  ['LOG_LEVEL', 'loud'],
  ['HEALTH_PORT', '70000'],
  ['RETENTION_DAYS', '-7'],
  ['PRIVACY_CONTACT', 'x'.repeat(201)],
  ['UNDERSTUDY_BEAT_MS', '2s'],
])('%s=%s is refused by name, and not repeated', (name, value) => {
  expect(() => parseSettings({ [name]: value })).toThrow(new RegExp(`^${name} must be (?!.*${value})`));
});
