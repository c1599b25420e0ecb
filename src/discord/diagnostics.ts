import { PermissionsBitField, type REST, type RESTAPIPartialCurrentUserGuild, Routes } from 'discord.js';
import type { Game } from '../engine/index.ts';
import { type Application, ConnectionError, type Credentials, fetchApplication, makeRest } from './client.ts';
import { allFeatures } from './commands/all.ts';
import { readLogins, waitBeforeLogin } from './logins.ts';
import {
  commandsIn,
  definitionsOf,
  GLOBAL,
  isNotInServer,
  lastScopeOf,
  type Registry,
  readRegistered,
} from './registration.ts';
import { OPTIONAL, PERMISSIONS, type Permission } from './text/permissions.ts';

/** A `problem` stops the bot from running. A `note` does not. Both say how to mend it. */
export interface Finding {
  readonly verdict: 'ok' | 'note' | 'problem';
  readonly subject: string;
  readonly text: string;
}

export const findingsOn = (subject: string) => (verdict: Finding['verdict'], text: string) => ({
  verdict,
  subject,
  text,
});

export interface DiagnosisTarget extends Credentials {
  readonly guildId: string | undefined;
  readonly games: readonly Game[];
  readonly memory: Registry['memory'];
}

const ASKED = Object.keys(PERMISSIONS) as Permission[];
const GUILDS_PER_PAGE = 200;
const MAX_SERVERS_NAMED = 10;

function inviteLink(applicationId: string): string {
  const permissions = new PermissionsBitField(ASKED).bitfield;
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}

/** Asks Discord how the bot is set up. It changes nothing there, and uses no login. */
export async function diagnose(target: DiagnosisTarget): Promise<{ findings: Finding[]; invite?: string }> {
  const rest = makeRest(target);
  const token = findingsOn('Token');
  const application = await fetchApplication(rest).catch((error: ConnectionError) => error);
  if (application instanceof ConnectionError) return { findings: [token('problem', application.message)] };

  const guilds = await readGuilds(rest);
  const isOutside = target.guildId !== undefined && !guilds.some(({ id }) => id === target.guildId);
  const registry = { ...target, rest, applicationId: application.id };
  const findings = [
    token('ok', `Discord knows it as ${application.name}.`),
    ...checkPortal(application),
    checkIntents(application),
    await checkLogins(rest),
    ...checkPermissions(guilds),
    ...(isOutside
      ? [
          findingsOn('Commands')(
            'problem',
            'The bot is not in the server that DISCORD_GUILD_ID names: invite it there.',
          ),
        ]
      : [await checkCommands(registry, target.games), ...(await findStrayCommands(registry, guilds))]),
  ];
  return { findings, invite: inviteLink(application.id) };
}

function checkPortal({ faults, requiresCodeGrant }: Application): Finding[] {
  const found = findingsOn('Portal');
  const codeGrant =
    'Requires OAuth2 Code Grant is on, so the link below will fail: switch it off in the developer portal, on the Bot page.';
  return [...faults.map((fault) => found('problem', fault)), ...(requiresCodeGrant ? [found('note', codeGrant)] : [])];
}

function checkIntents({ canReadChat }: Application): Finding {
  const found = findingsOn('Intents');
  if (canReadChat) return found('ok', 'Message Content is on, so tables can record ordinary chat.');
  return found(
    'note',
    'Message Content is off, so what players simply type in a channel is missing from their logs. To record it, switch on Message Content Intent in the developer portal, on the Bot page, and restart the bot.',
  );
}

async function checkLogins(rest: REST): Promise<Finding> {
  const found = findingsOn('Logins');
  const logins = await readLogins(rest);
  const { remaining, total } = logins.session_start_limit;
  const left = `${remaining} of today's ${total} are left`;
  if (waitBeforeLogin(logins) === 0) return found('ok', `${left}.`);
  return found('note', `${left}, so each start will wait. Something keeps restarting the bot: read its log.`);
}

async function readGuilds(rest: REST, after = '0'): Promise<RESTAPIPartialCurrentUserGuild[]> {
  const query = new URLSearchParams({ after, limit: String(GUILDS_PER_PAGE) });
  const page = (await rest.get(Routes.userGuilds(), { query })) as RESTAPIPartialCurrentUserGuild[];
  const last = page[GUILDS_PER_PAGE - 1];
  return last ? [...page, ...(await readGuilds(rest, last.id))] : page;
}

function checkPermissions(guilds: readonly RESTAPIPartialCurrentUserGuild[]): Finding[] {
  const found = findingsOn('Permissions');
  if (guilds.length === 0) return [found('note', 'The bot is in no server yet: start it, and open the link below.')];
  const lacking = guilds.flatMap(({ name, permissions }) => {
    const held = new PermissionsBitField(BigInt(permissions));
    const missing = ASKED.filter((flag) => !held.has(flag));
    const names = missing.map((flag) => `${PERMISSIONS[flag]}${OPTIONAL.includes(flag) ? ' (optional)' : ''}`);
    const text = `In ${JSON.stringify(name)} the bot lacks ${names.join(', ')}: ask an admin there to open the link below.`;
    return missing.length > 0 ? found('note', text) : [];
  });
  if (lacking.length === 0) return [found('ok', `None is missing in any server (${guilds.length}).`)];
  const more = lacking.length - MAX_SERVERS_NAMED;
  return [...lacking.slice(0, MAX_SERVERS_NAMED), ...(more > 0 ? [found('note', `So do ${more} more.`)] : [])];
}

async function checkCommands(registry: Registry, games: readonly Game[]): Promise<Finding> {
  const found = findingsOn('Commands');
  const { registered, isCurrent } = await readRegistered(registry, definitionsOf(allFeatures(games)));
  if (isCurrent) return found('ok', `All ${registered.length} are registered, and up to date.`);
  const state = registered.length === 0 ? 'None is registered yet' : 'They may be out of date';
  return found('note', `${state}: "tamada start" registers them.`);
}

/** Commands that are registered elsewhere too show twice. Each place costs a request, so few servers are looked at. */
async function findStrayCommands(
  registry: Registry,
  guilds: readonly RESTAPIPartialCurrentUserGuild[],
): Promise<Finding[]> {
  const places = [
    { scope: GLOBAL, where: 'for every server', setting: 'DISCORD_GUILD_ID unset' },
    ...guilds
      .slice(0, MAX_SERVERS_NAMED)
      .map(({ id, name }) => ({ scope: id, where: `in ${JSON.stringify(name)}`, setting: `DISCORD_GUILD_ID=${id}` })),
  ].filter(({ scope }) => scope !== (registry.guildId ?? GLOBAL));
  const findings = places.map(async ({ scope, where, setting }) => {
    const stray = await commandsIn(registry, scope).catch((error) =>
      isNotInServer(error) ? [] : Promise.reject(error),
    );
    const remedy =
      scope === lastScopeOf(registry)
        ? '"tamada start" takes them away'
        : `to take them away, start the bot once with ${setting}, and then as it is now`;
    return stray.length > 0 ? findingsOn('Commands')('note', `Old ones are still registered ${where}: ${remedy}.`) : [];
  });
  return (await Promise.all(findings)).flat();
}
