"""What two or more games share. It is built on the SDK like any game, and is not public.

`selectors`, `instructions` and `abilities` are what a card can say, as data. The tables in `table`,
`modifiers` and `triggers` give that data its meaning, and `verbs` carries it out. A game subclasses
each piece to add its own words. Stored matches hold cards, so a released word keeps its meaning.
"""
