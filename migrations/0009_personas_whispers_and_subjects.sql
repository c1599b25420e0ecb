ALTER TABLE `people` ADD `whispers_off` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `seats` ADD `persona` text;--> statement-breakpoint
ALTER TABLE `tables` ADD `subjects` text DEFAULT '[]' NOT NULL;