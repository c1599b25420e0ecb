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
CREATE TABLE `evictions` (
	`guild_id` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `search_marks` (
	`table_id` integer PRIMARY KEY NOT NULL,
	`through` integer NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `highlights` ON `entries` (`table_id`,`seq`) WHERE line ->> 'highlight';--> statement-breakpoint
CREATE INDEX `undos` ON `entries` (`table_id`,`seq`) WHERE strikes_from is not null;