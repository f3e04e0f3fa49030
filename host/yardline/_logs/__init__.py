"""Logs of games, their play-by-play, and reports on them.

But for `season`, all this runs in the site's page too, so it keeps to what MicroPython has.
"""
