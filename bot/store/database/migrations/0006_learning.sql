-- By game, the step of its lessons that a person has reached.
ALTER TABLE people ADD COLUMN lessons TEXT NOT NULL DEFAULT '{}';

-- The tips that a person has met, or a JSON null while their tips are off.
ALTER TABLE people ADD COLUMN tips_met TEXT NOT NULL DEFAULT '[]';
-- Tips used to stop after one deal, and a regular would not want them back.
INSERT INTO people (user, dms, four_colour, tips_met)
SELECT user, 1, 0, json('["reveal", "ready", "partner", "lead", "follow", "pass", "order", "alone",
    "whole-side", "last-card", "find-partner", "find-rivals", "bomb", "red-ten"]')
FROM tallies JOIN accounts ON id = account
WHERE user IS NOT NULL AND game = 'redten' AND tallies.name IN ('deals', 'practice')
GROUP BY user HAVING sum(total) >= 10
ON CONFLICT (user) DO UPDATE SET tips_met = excluded.tips_met;

-- Which hard computer a day's deals were drawn for. Their par is its score.
ALTER TABLE daily_deals ADD COLUMN opponents INTEGER NOT NULL DEFAULT 1;
