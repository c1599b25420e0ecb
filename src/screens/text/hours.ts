import { bold, command, t } from '../../engine/index.ts';

export const hoursText = {
  none: t`You have set no hours. Give ${command('game hours')} a zone such as Berlin, and sleep such as 11pm-7am.`,
  zone: (zone: string, time: string) => t`Your time zone is ${bold(zone)}, where it is ${time}.`,
  noSleep: t`You have set no sleeping hours. Give ${command('game hours')} sleep such as 11pm-7am.`,
  sleep: (from: string, to: string) =>
    t`You sleep from ${bold(from)} to ${bold(to)}. Pings and deadlines wait for you then, at all your tables, unless you are up and playing live. Others see only when you will be back.`,
  notAway: t`You are not away. When you will be, give ${command('game away')} a time such as 3 days, or Monday.`,
  away: (date: string, zone: string) =>
    t`You are away until ${bold(date)} (${zone}). Pings and deadlines wait for you, at all your tables. If you are back sooner, use ${command('game away')} with off.`,
};
