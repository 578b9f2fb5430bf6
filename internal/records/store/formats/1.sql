-- Times are in milliseconds, and dates in milliseconds since 1970.

CREATE TABLE sessions (
	id      INTEGER PRIMARY KEY AUTOINCREMENT,
	name    TEXT NOT NULL,
	puzzle  TEXT NOT NULL
) STRICT;

-- An id is never used again, so that a deleted solve can return under its own.
CREATE TABLE solves (
	id        INTEGER PRIMARY KEY AUTOINCREMENT,
	session   INTEGER NOT NULL REFERENCES sessions,
	place     INTEGER NOT NULL, -- the date; without one, that of the solve before it in its file
	date      INTEGER,
	time      INTEGER NOT NULL, -- without the penalty
	penalty   INTEGER NOT NULL, -- time to add, or -1 for a DNF
	scramble  TEXT NOT NULL,
	comment   TEXT NOT NULL,
	details   TEXT              -- JSON: splits and recording
) STRICT;

CREATE INDEX solves_in_order ON solves (session, place, id, time, penalty);

-- A cache: a row that is missing or unreadable is made again from the solves.
CREATE TABLE summaries (
	session  INTEGER PRIMARY KEY REFERENCES sessions,
	data     BLOB NOT NULL
) STRICT;

-- The session that takes new solves.
CREATE TABLE current (
	size     INTEGER NOT NULL,
	input    TEXT NOT NULL,
	session  INTEGER NOT NULL REFERENCES sessions,
	PRIMARY KEY (size, input)
) STRICT;

CREATE TABLE documents (
	key   TEXT PRIMARY KEY,
	data  BLOB NOT NULL
) STRICT;

CREATE TABLE attempts (
	id         INTEGER PRIMARY KEY,
	case_set   TEXT NOT NULL,
	case_name  TEXT NOT NULL,
	date       INTEGER NOT NULL,
	time       INTEGER NOT NULL,
	failed     INTEGER NOT NULL
) STRICT;

CREATE INDEX attempts_by_set ON attempts (case_set);
