CREATE TABLE `people` (
	`user_id` text PRIMARY KEY NOT NULL,
	`dm_channel_id` text,
	`dms_off` integer DEFAULT false NOT NULL,
	`touched_at` integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE `outbox` ADD `is_kept` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `seats` ADD `dms_closed` integer DEFAULT false NOT NULL;