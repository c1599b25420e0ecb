CREATE TABLE `lessons` (
	`user_id` text NOT NULL,
	`game` text NOT NULL,
	`topic` text NOT NULL,
	PRIMARY KEY(`user_id`, `game`, `topic`)
);
--> statement-breakpoint
ALTER TABLE `tables` ADD `open_prompts` text DEFAULT '{}' NOT NULL;--> statement-breakpoint
UPDATE `tables` SET `open_prompts` = json_object('', json_object(
	'key', (SELECT CASE WHEN json_valid(`match`) THEN `match` ->> 'promptKey' END FROM `snapshots` WHERE `table_id` = `tables`.`id` ORDER BY `depth` DESC LIMIT 1),
	'number', `prompt`, 'openedAt', `prompted_at`, 'afterEntry', `last_entry`
)) WHERE `status` IN ('playing', 'paused');
--> statement-breakpoint
UPDATE `outbox` SET `letter` = json_set(json_remove(`letter`, '$.ping.prompt'), '$.ping.prompts', json_array(`letter` ->> '$.ping.prompt'))
WHERE `letter` ->> '$.ping.prompt' IS NOT NULL;
