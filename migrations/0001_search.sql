-- It keeps no copy of the text, and its terms arrive already folded and split: see src/logs/terms.ts.
CREATE VIRTUAL TABLE `search` USING fts5(terms, content = '', contentless_delete = 1, tokenize = 'ascii');
