-- Whoever was paired with a stranger finds that game again by their secret.
CREATE INDEX games_by_joiner ON games (joiner) WHERE joiner IS NOT NULL;

CREATE TABLE played (
    code TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    -- Counts from 0, in the order in which the games ended.
    number INTEGER NOT NULL,
    -- JSON.
    played TEXT NOT NULL,
    PRIMARY KEY (code, number)
) STRICT, WITHOUT ROWID;

-- Until now only each player's latest game was kept. A damaged row is left as it is.
INSERT INTO played
SELECT code, row_number() OVER (PARTITION BY code ORDER BY number) - 1, json_object(
    'players', fixture -> '$.players',
    'began', 0,
    'game', fixture ->> '$.room.game',
    'stopped', fixture ->> '$.room.stopped'
) FROM fixtures WHERE iif(json_valid(fixture), fixture ->> '$.room.ended_at', NULL) IS NOT NULL;

UPDATE entrants SET entrant = json_set(
    json_remove(entrant, '$.is_removed'),
    '$.membership', iif(entrant ->> '$.is_removed', 'removed', 'in')
) WHERE json_valid(entrant);
