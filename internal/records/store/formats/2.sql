-- A session without a row here is neither archived nor deleted.
CREATE TABLE session_states (
	session   INTEGER PRIMARY KEY REFERENCES sessions,
	archived  INTEGER NOT NULL DEFAULT 0,
	deleted   INTEGER -- when; its solves stay where they are
) STRICT;

-- The session that takes new solves. It is filled from the table "current".
CREATE TABLE current_sessions (
	event    TEXT NOT NULL,
	input    TEXT NOT NULL,
	session  INTEGER NOT NULL REFERENCES sessions,
	PRIMARY KEY (event, input)
) STRICT;

-- Deleted solves, with the columns of "solves".
CREATE TABLE bin (
	id        INTEGER PRIMARY KEY,
	session   INTEGER NOT NULL REFERENCES sessions,
	place     INTEGER NOT NULL,
	date      INTEGER,
	time      INTEGER NOT NULL,
	penalty   INTEGER NOT NULL,
	scramble  TEXT NOT NULL,
	comment   TEXT NOT NULL,
	details   TEXT,
	deleted   INTEGER NOT NULL -- when; 0 once the bin is emptied, when only an import still looks at the row
) STRICT;

-- What a solve was before it was first edited or moved, by which an import still knows it.
CREATE TABLE originals (
	solve     INTEGER PRIMARY KEY,
	time      INTEGER NOT NULL,
	scramble  TEXT NOT NULL
) STRICT;

-- An import added the solves and the sessions whose ids are in these ranges.
CREATE TABLE imports (
	id             INTEGER PRIMARY KEY,
	name           TEXT NOT NULL,
	date           INTEGER NOT NULL,
	first_solve    INTEGER NOT NULL,
	last_solve     INTEGER NOT NULL,
	first_session  INTEGER NOT NULL,
	last_session   INTEGER NOT NULL,
	date_slack     INTEGER NOT NULL,
	local_dates    INTEGER NOT NULL
) STRICT;

-- Solves as they were before an import added to them or corrected them.
CREATE TABLE before_import (
	import    INTEGER NOT NULL REFERENCES imports,
	id        INTEGER NOT NULL,
	session   INTEGER NOT NULL,
	place     INTEGER NOT NULL,
	date      INTEGER,
	time      INTEGER NOT NULL,
	penalty   INTEGER NOT NULL,
	scramble  TEXT NOT NULL,
	comment   TEXT NOT NULL,
	details   TEXT,
	PRIMARY KEY (import, id)
) STRICT;

-- A cache: a row that is missing or unreadable is made again from the solves.
CREATE TABLE statistics (
	session  INTEGER PRIMARY KEY REFERENCES sessions,
	data     BLOB NOT NULL
) STRICT;
