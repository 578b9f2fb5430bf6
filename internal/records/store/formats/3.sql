-- Paint and Learn had one document each for all their cubes. Each cube becomes a document
-- in a list. A document that is no JSON stays as it is.

INSERT OR IGNORE INTO documents
SELECT printf('paint/cubes/%015d/painting', changed + row_number() OVER (ORDER BY changed, current)), CAST(painting AS BLOB)
FROM (
	SELECT value AS painting, value ->> 'current' AS current, CAST(1000 * unixepoch(value ->> 'changed', 'subsec') AS INTEGER) AS changed
	FROM json_each((SELECT CAST(data AS TEXT) AS text FROM documents WHERE key = 'paint/paintings' AND json_valid(text)))
	WHERE type = 'object'
);

INSERT OR IGNORE INTO documents
SELECT printf('learn/cubes/%015d/%s', row_number() OVER (ORDER BY lesson.key, sitting.key), lesson.key), CAST(sitting.value AS BLOB)
FROM json_each((SELECT CAST(data AS TEXT) AS text FROM documents WHERE key = 'learn-cubes' AND json_valid(text))) AS lesson,
	json_each(iif(lesson.type = 'array', lesson.value, '[]')) AS sitting;

DELETE FROM documents WHERE key IN ('paint/paintings', 'learn-cubes') AND json_valid(CAST(data AS TEXT));
