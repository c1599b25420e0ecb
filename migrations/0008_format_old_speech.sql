-- What players have already said shows its formatting too.
UPDATE `entries` SET `line` = json_set(`line`, '$.text[0].isProse', json('true'))
WHERE `kind` IN ('speech', 'chat') AND json_array_length(`line`, '$.text') = 1
	AND json_type(`line`, '$.text[0]."$"') = 'integer';
