CREATE TABLE `attendance` (
	`table_id` integer NOT NULL,
	`user_id` text NOT NULL,
	`played_at` integer,
	`reminded_at` integer,
	`form_opened_at` integer,
	PRIMARY KEY(`table_id`, `user_id`),
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `people` ADD `time_zone` text;--> statement-breakpoint
ALTER TABLE `people` ADD `sleep` text;--> statement-breakpoint
ALTER TABLE `people` ADD `away` text;--> statement-breakpoint
ALTER TABLE `tables` ADD `wait` integer;