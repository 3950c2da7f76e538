"""This package plans tournaments.

A plan is a list of `PlanRow`s, and the modules at this level are pure functions from players and rows to further rows.
Names are compared only by `player_key`. `seating/` has the search, `files/` reads and writes spreadsheets, and
`seat.py` joins them for the command and the page.
"""
