CREATE TABLE `postmarks` (
	`table_id` integer NOT NULL,
	`reader` text NOT NULL,
	`message_id` text NOT NULL,
	PRIMARY KEY(`table_id`, `reader`),
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
