from django.urls import include, path

from solver.pages import about
from solver.pages.solving import games, meanings, pictures, saved, watching

urlpatterns = [
    path("", games.home, name="home"),
    path("solve/<slug:name>/", games.game_page, name="game"),
    path("solve/<slug:name>/answers/", games.live_answers, name="answers"),
    path("solve/<slug:name>/ranking/", games.rank, name="ranking"),
    path("puzzles/<uuid:puzzle_id>/", saved.own_puzzle, name="puzzle"),
    path("shared/<str:token>/", saved.shared_puzzle, name="shared"),
    path("picture/", pictures.choose, name="scan"),
    path("picture/from-share-sheet/", pictures.from_share_sheet, name="scan-shared"),
    path("picture/<uuid:scan_id>/", pictures.reading, name="scan-reading"),
    path("meaning/", meanings.meaning, name="meaning"),
    path("watch/", watching.watch, name="watch"),
    path("credits/", about.credits_page, name="credits"),
    path("manifest.webmanifest", about.manifest, name="manifest"),
    path("", include("solver.pages.accounts.urls")),
    path("", include("solver.pages.history.urls")),
    path("", include("solver.pages.dictionaries.urls")),
]
