"""The store's tables. This list is only ever added to."""

# Each entry takes the schema one version on. `PRAGMA user_version` counts those applied.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY,
            kind TEXT NOT NULL,
            record TEXT NOT NULL,
            bots TEXT NOT NULL,
            revision INTEGER NOT NULL DEFAULT 0,
            saved_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
        )""",
    ),
    (
        # The page that a game belongs to: "play", or a lesson's id.
        "ALTER TABLE games ADD COLUMN shelf TEXT NOT NULL DEFAULT 'play'",
        """CREATE TABLE attempts (
            id INTEGER PRIMARY KEY,
            lesson TEXT NOT NULL,
            step INTEGER NOT NULL,
            kind TEXT NOT NULL,
            level INTEGER NOT NULL,
            seed INTEGER NOT NULL,
            rules TEXT NOT NULL,
            correct INTEGER NOT NULL,
            answer TEXT NOT NULL,
            hints INTEGER NOT NULL,
            misconception TEXT,
            made_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
        )""",
    ),
    (
        # AUTOINCREMENT: a tab that still holds a deleted entry must not find another in its place.
        """CREATE TABLE entries (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            shelf TEXT NOT NULL,
            title TEXT NOT NULL,
            record TEXT NOT NULL,
            bookmark TEXT NOT NULL DEFAULT '',
            revision INTEGER NOT NULL DEFAULT 0,
            touched INTEGER NOT NULL,
            saved_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
        )""",
        "CREATE INDEX entries_by_touch ON entries (touched)",
    ),
    (
        # The owner is a learner in a workshop, or 0 for the person at this computer.
        *(
            f"ALTER TABLE {table} ADD COLUMN owner INTEGER NOT NULL DEFAULT 0"
            for table in ("games", "attempts", "entries")
        ),
        "CREATE TABLE rooms (id INTEGER PRIMARY KEY, code TEXT NOT NULL, secret TEXT NOT NULL)",
        # `news` goes up whenever something on this learner's screen may have changed.
        """CREATE TABLE learners (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            room INTEGER NOT NULL,
            name TEXT NOT NULL,
            folded TEXT,
            token TEXT,
            place TEXT NOT NULL DEFAULT 'home',
            before_poll TEXT NOT NULL DEFAULT 'home',
            placed_at REAL NOT NULL DEFAULT 0,
            away_since REAL,
            return_code TEXT,
            return_until REAL,
            news INTEGER NOT NULL DEFAULT 0,
            UNIQUE (room, folded)
        )""",
        "CREATE TABLE kernels (id TEXT PRIMARY KEY, token TEXT NOT NULL)",
        """CREATE TABLE tables (
            id INTEGER PRIMARY KEY,
            room INTEGER NOT NULL,
            round INTEGER NOT NULL,
            number INTEGER NOT NULL,
            start TEXT NOT NULL,
            live INTEGER NOT NULL DEFAULT 1,
            moved_at REAL NOT NULL
        )""",
        """CREATE TABLE seats (
            at_table INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            learner INTEGER,
            got_up INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (at_table, seat)
        )""",
        """CREATE TABLE moves (
            at_table INTEGER NOT NULL,
            number INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            move TEXT NOT NULL,
            PRIMARY KEY (at_table, number)
        )""",
        """CREATE TABLE polls (
            id INTEGER PRIMARY KEY,
            room INTEGER NOT NULL,
            question TEXT NOT NULL,
            state TEXT NOT NULL DEFAULT 'open'
        )""",
        """CREATE TABLE answers (
            poll INTEGER NOT NULL,
            learner INTEGER NOT NULL,
            answer TEXT NOT NULL,
            correct INTEGER NOT NULL,
            PRIMARY KEY (poll, learner)
        )""",
    ),
    (
        # The address on the projector, if the facilitator has chosen one.
        "ALTER TABLE rooms ADD COLUMN address TEXT NOT NULL DEFAULT ''",
        # Where the class was last sent, polls aside. For an older room, where most of it is.
        "ALTER TABLE rooms ADD COLUMN place TEXT NOT NULL DEFAULT 'home'",
        """UPDATE rooms SET place = coalesce((
            SELECT CASE place WHEN 'poll' THEN before_poll ELSE place END FROM learners
            WHERE room = rooms.id GROUP BY 1 ORDER BY count(*) DESC LIMIT 1
        ), 'home')""",
        # Tokens and return codes that no longer work, and why.
        "CREATE TABLE spent (room INTEGER NOT NULL, digest TEXT NOT NULL, why TEXT NOT NULL)",
        # A learner's reset hides their attempts from them, and not from the facilitator.
        "ALTER TABLE attempts ADD COLUMN forgotten INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE moves ADD COLUMN by_bot INTEGER NOT NULL DEFAULT 0",
    ),
    (
        # Those who share this computer. Their owners are 0, -1, -2..., since learners count up.
        # The highest `chosen` is playing. A removed row stays, so that its number is not reused.
        """CREATE TABLE people (
            id INTEGER PRIMARY KEY,
            owner INTEGER NOT NULL UNIQUE,
            name TEXT NOT NULL DEFAULT '',
            chosen INTEGER NOT NULL DEFAULT 0,
            removed INTEGER NOT NULL DEFAULT 0
        )""",
        # A finished game, for the coach to go through from one player's seat.
        """CREATE TABLE reviews (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            owner INTEGER NOT NULL,
            kind TEXT NOT NULL,
            digest TEXT NOT NULL,
            record TEXT NOT NULL,
            player TEXT NOT NULL,
            done INTEGER NOT NULL DEFAULT 0,
            UNIQUE (owner, digest)
        )""",
        # What the coach found there. The digest is of the position, which games can share.
        """CREATE TABLE mistakes (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            owner INTEGER NOT NULL,
            digest TEXT NOT NULL,
            review INTEGER NOT NULL,
            move_count INTEGER NOT NULL,
            solved INTEGER NOT NULL DEFAULT 0,
            UNIQUE (owner, digest, review)
        )""",
    ),
    (
        # Of a teacher's exercise: its question, its game, and the teacher's reply to this answer.
        *(
            f"ALTER TABLE attempts ADD COLUMN {column} TEXT NOT NULL DEFAULT ''"
            for column in ("question", "of_game", "reply")
        ),
        # A page that would not run for a learner, for the console to tell of.
        """CREATE TABLE broken_pages (
            room INTEGER NOT NULL,
            page TEXT NOT NULL,
            cause TEXT NOT NULL,
            PRIMARY KEY (room, page)
        )""",
        # A quiz or a lesson plan that is being run, and the step that it is at.
        """CREATE TABLE runs (
            id INTEGER PRIMARY KEY,
            room INTEGER NOT NULL,
            quiz TEXT NOT NULL,
            at INTEGER NOT NULL DEFAULT -1,
            standings INTEGER NOT NULL,
            live INTEGER NOT NULL DEFAULT 1
        )""",
        "ALTER TABLE polls ADD COLUMN run INTEGER",
        "ALTER TABLE polls ADD COLUMN closes_at REAL",
    ),
    ("ALTER TABLE attempts ADD COLUMN own_box INTEGER NOT NULL DEFAULT 0",),
)
