"""This package plans tournaments.

A plan is a list of `PlanRow`s, which a `KeptPlan` holds with its players and options, and the modules at this level
are pure functions of those.
Names are compared only by `player_key`. `seating/` has the search, `files/` reads and writes spreadsheets, and
`seat.py` joins them for the command and the page.
"""
