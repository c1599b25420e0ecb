CREATE TABLE `guild_settings` (
	`guild_id` text PRIMARY KEY NOT NULL,
	`host_role_id` text,
	`channel_ids` text,
	`games` text,
	`pace` text NOT NULL,
	`records_chat` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `invitations` (
	`table_id` integer NOT NULL,
	`person_key` text NOT NULL,
	PRIMARY KEY(`table_id`, `person_key`),
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `titled_threads` (
	`channel_id` text PRIMARY KEY NOT NULL,
	`guild_id` text NOT NULL,
	`title_id` integer,
	`plain_name` text NOT NULL,
	FOREIGN KEY (`title_id`) REFERENCES `words`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `titled_threads_by_title` ON `titled_threads` (`title_id`);--> statement-breakpoint
ALTER TABLE `tables` ADD `is_invite_only` integer DEFAULT false NOT NULL;