CREATE TABLE `chat` (
	`message_id` text PRIMARY KEY NOT NULL,
	`table_id` integer NOT NULL,
	`seq` integer NOT NULL,
	`words_id` integer NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `chat_by_table` ON `chat` (`table_id`);--> statement-breakpoint
CREATE INDEX `chat_by_words` ON `chat` (`words_id`);--> statement-breakpoint
CREATE TABLE `departures` (
	`table_id` integer NOT NULL,
	`seat` text NOT NULL,
	`user_id` text,
	`name` text NOT NULL,
	`last_entry` integer NOT NULL,
	`is_final` integer NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `departures_by_table` ON `departures` (`table_id`);--> statement-breakpoint
CREATE INDEX `departures_by_user` ON `departures` (`user_id`);--> statement-breakpoint
CREATE TABLE `drafts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`table_id` integer NOT NULL,
	`user_id` text NOT NULL,
	`action` text NOT NULL,
	`prompt` integer,
	`input` text NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `one_draft_per_action` ON `drafts` (`table_id`,`user_id`,`action`);--> statement-breakpoint
CREATE TABLE `entries` (
	`id` integer PRIMARY KEY NOT NULL,
	`table_id` integer NOT NULL,
	`seq` integer NOT NULL,
	`move` integer,
	`at` integer NOT NULL,
	`kind` text NOT NULL,
	`audience` text NOT NULL,
	`seat` text,
	`event` text,
	`line` text NOT NULL,
	`strikes_from` integer,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `entries_in_order` ON `entries` (`table_id`,`seq`);--> statement-breakpoint
CREATE INDEX `highlights` ON `entries` (`table_id`,`seq`) WHERE line ->> 'highlight';--> statement-breakpoint
CREATE INDEX `undos` ON `entries` (`table_id`,`seq`) WHERE strikes_from is not null;--> statement-breakpoint
CREATE TABLE `evictions` (
	`guild_id` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `interactions` (
	`id` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `meta` (
	`key` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `moves` (
	`table_id` integer NOT NULL,
	`seq` integer NOT NULL,
	`at` integer NOT NULL,
	`kind` text NOT NULL,
	`seat` text,
	`name` text,
	`args` text,
	`draws` text,
	`board` text,
	PRIMARY KEY(`table_id`, `seq`),
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY NOT NULL,
	`table_id` integer NOT NULL,
	`destination` text NOT NULL,
	`type` text NOT NULL,
	`letter` text NOT NULL,
	`nonce` text NOT NULL,
	`parts_sent` integer NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `outbox_by_destination` ON `outbox` (`destination`);--> statement-breakpoint
CREATE TABLE `placards` (
	`table_id` integer PRIMARY KEY NOT NULL,
	`message_id` text NOT NULL,
	`lines` text NOT NULL,
	`hash` text NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `postmarks` (
	`table_id` integer NOT NULL,
	`reader` text NOT NULL,
	`message_id` text NOT NULL,
	PRIMARY KEY(`table_id`, `reader`),
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `search_marks` (
	`table_id` integer PRIMARY KEY NOT NULL,
	`through` integer NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `seats` (
	`table_id` integer NOT NULL,
	`seat` text NOT NULL,
	`occupancy` text NOT NULL,
	`user_id` text,
	`name` text NOT NULL,
	`read_through` integer,
	PRIMARY KEY(`table_id`, `seat`),
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `seats_by_user` ON `seats` (`user_id`);--> statement-breakpoint
CREATE TABLE `snapshots` (
	`table_id` integer NOT NULL,
	`slot` integer NOT NULL,
	`depth` integer NOT NULL,
	`cause` text,
	`match` text NOT NULL,
	PRIMARY KEY(`table_id`, `slot`),
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `tables` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`game` text NOT NULL,
	`guild_id` text NOT NULL,
	`channel_id` text NOT NULL,
	`title` text,
	`host_id` text,
	`status` text NOT NULL,
	`pace` text NOT NULL,
	`deadlines` integer NOT NULL,
	`records_chat` integer NOT NULL,
	`options` text NOT NULL,
	`seed` text NOT NULL,
	`muse_seed` text NOT NULL,
	`previous_id` integer,
	`series_id` integer NOT NULL,
	`series_done` integer NOT NULL,
	`created_at` integer NOT NULL,
	`ended_at` integer,
	`summary` text,
	`clock_offset` integer NOT NULL,
	`stopped_at` integer,
	`prompt` integer NOT NULL,
	`prompted_at` integer NOT NULL,
	`missed` integer NOT NULL,
	`nudged_at` integer,
	`last_move` integer NOT NULL,
	`last_entry` integer NOT NULL,
	`house_rolls` integer NOT NULL,
	`board` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `one_open_table_per_channel` ON `tables` (`channel_id`) WHERE ended_at is null;--> statement-breakpoint
CREATE INDEX `tables_by_channel` ON `tables` (`channel_id`);--> statement-breakpoint
CREATE INDEX `tables_by_guild` ON `tables` (`guild_id`,`ended_at`);--> statement-breakpoint
CREATE INDEX `tables_by_series` ON `tables` (`series_id`);--> statement-breakpoint
CREATE TABLE `timers` (
	`table_id` integer NOT NULL,
	`key` text NOT NULL,
	`due` integer NOT NULL,
	`wake_at` integer,
	`detail` text,
	PRIMARY KEY(`table_id`, `key`),
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `timers_by_wake` ON `timers` (`wake_at`);--> statement-breakpoint
CREATE TABLE `words` (
	`id` integer PRIMARY KEY NOT NULL,
	`series_id` integer NOT NULL,
	`author_id` text,
	`text` text
);
--> statement-breakpoint
CREATE INDEX `words_by_author` ON `words` (`author_id`);--> statement-breakpoint
CREATE INDEX `words_by_series` ON `words` (`series_id`);