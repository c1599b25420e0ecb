CREATE TABLE `posted_messages` (
	`message_id` text PRIMARY KEY NOT NULL,
	`table_id` integer NOT NULL,
	`part` integer NOT NULL,
	`entries` text NOT NULL,
	`words_ids` text NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `posted_messages_by_table` ON `posted_messages` (`table_id`);