-- The secrets that closed DMs have kept from a seat become DMs that are kept, less hands and whatever was undone.
DELETE FROM `outbox` WHERE `type` = 'dm' AND (`table_id`, `letter` ->> 'seat') IN (
	SELECT `table_id`, `seat` FROM `seats` WHERE `read_through` IS NOT NULL
);
--> statement-breakpoint
INSERT INTO `outbox` (`table_id`, `destination`, `type`, `letter`, `nonce`, `parts_sent`, `is_kept`)
SELECT `seats`.`table_id`, 'user:' || `user_id`, 'dm',
	json_object('type', 'dm', 'seat', `seats`.`seat`, 'lines', json_array(json(`told`.`line`))),
	lower(hex(randomblob(10))), 0, true
FROM `seats`
JOIN `entries` AS `told` ON `told`.`table_id` = `seats`.`table_id` AND `told`.`seq` > `read_through`
WHERE `user_id` IS NOT NULL AND `told`.`kind` <> 'hand' AND `told`.`audience` ->> 'quiet' IS NULL
	AND `seats`.`seat` IN (SELECT `value` FROM json_each(`told`.`audience`, '$.to'))
	AND NOT EXISTS (
		SELECT 1 FROM `entries`
		WHERE `table_id` = `told`.`table_id` AND `seq` > `told`.`seq` AND `strikes_from` <= `told`.`move`
	)
ORDER BY `told`.`id`;
--> statement-breakpoint
UPDATE `seats` SET `dms_closed` = true WHERE `read_through` IS NOT NULL;
--> statement-breakpoint
ALTER TABLE `seats` DROP COLUMN `read_through`;
