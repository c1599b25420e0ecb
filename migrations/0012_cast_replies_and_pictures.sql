CREATE TABLE `chat_pictures` (
	`attachment_id` text PRIMARY KEY NOT NULL,
	`message_id` text NOT NULL,
	`alt` text,
	`is_spoiler` integer NOT NULL,
	`url` text,
	`width` integer,
	`height` integer,
	`webp` blob
);
--> statement-breakpoint
CREATE INDEX `chat_pictures_by_message` ON `chat_pictures` (`message_id`);--> statement-breakpoint
CREATE INDEX `chat_pictures_to_fetch` ON `chat_pictures` (`attachment_id`) WHERE url is not null;--> statement-breakpoint
ALTER TABLE `chat` ADD `replies_to` integer;--> statement-breakpoint
ALTER TABLE `moves` ADD `characters` text;--> statement-breakpoint
ALTER TABLE `tables` ADD `is_book_posted` integer DEFAULT false NOT NULL;