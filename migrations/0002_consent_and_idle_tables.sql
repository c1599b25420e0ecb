CREATE TABLE `exclusions` (
	`table_id` integer NOT NULL,
	`person_key` text NOT NULL,
	`reason` text NOT NULL,
	PRIMARY KEY(`table_id`, `person_key`),
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `offers` (
	`table_id` integer NOT NULL,
	`seat` text NOT NULL,
	`person_key` text NOT NULL,
	PRIMARY KEY(`table_id`, `seat`),
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
DROP INDEX `one_draft_per_action`;--> statement-breakpoint
CREATE INDEX `drafts_by_action` ON `drafts` (`table_id`,`user_id`,`action`);--> statement-breakpoint
ALTER TABLE `tables` ADD `earlier_seeds` text;--> statement-breakpoint
ALTER TABLE `tables` ADD `pauses` text;--> statement-breakpoint
ALTER TABLE `tables` ADD `touched_at` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `tables` ADD `is_idle` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `tables` ADD `is_cut_off` integer DEFAULT false NOT NULL;--> statement-breakpoint
-- A table that was left long ago counts as left 30 days ago, so that its players are told before it closes.
UPDATE `tables` SET `touched_at` = max(
	(unixepoch() - 30 * 86400) * 1000,
	coalesce((SELECT max(`at`) FROM `entries` WHERE `table_id` = `tables`.`id` AND `kind` <> 'chat'), `created_at`)
) WHERE `ended_at` IS NULL;
--> statement-breakpoint
-- Players who share a name at an open table are numbered, as they now are when they sit down.
UPDATE `seats` SET `name` = json_insert(`name`, '$[#]', ' (' || `nth` || ')') FROM (
	SELECT `table_id` AS `at`, `seat` AS `id`,
		row_number() OVER (PARTITION BY `table_id`, lower(`words`.`text`) ORDER BY length(`seat`), `seat`) AS `nth`
	FROM `seats`
	JOIN `tables` ON `tables`.`id` = `table_id` AND `ended_at` IS NULL
	JOIN `words` ON `words`.`id` = `name` ->> '$[0]."$"' AND `words`.`text` IS NOT NULL
) WHERE `table_id` = `at` AND `seat` = `id` AND `nth` > 1;
--> statement-breakpoint
UPDATE `tables` SET `pauses` = json_array(json_object('from', `stopped_at` + `clock_offset`)) WHERE `status` = 'paused';
