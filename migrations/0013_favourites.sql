CREATE TABLE `favourites` (
	`table_id` integer NOT NULL,
	`seq` integer NOT NULL,
	`user_id` text NOT NULL,
	PRIMARY KEY(`table_id`, `seq`, `user_id`),
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `favourites_by_user` ON `favourites` (`user_id`);