CREATE TABLE `faces` (
	`id` integer PRIMARY KEY NOT NULL,
	`table_id` integer NOT NULL,
	`speaker` text NOT NULL,
	`face` text NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `faces_by_table` ON `faces` (`table_id`);--> statement-breakpoint
ALTER TABLE `posted_messages` ADD `lines` text;