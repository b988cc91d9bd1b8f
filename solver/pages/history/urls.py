from django.urls import path, re_path

from solver.pages.history import actions, listing

urlpatterns = [
    path("history/", listing.history_page, name="history"),
    re_path(r"^history/export\.(?P<extension>csv|json)\Z", listing.export, name="history-export"),
    path("history/<uuid:puzzle_id>/star/", actions.star, name="puzzle-star"),
    path("history/<uuid:puzzle_id>/rename/", actions.rename, name="puzzle-rename"),
    path("history/<uuid:puzzle_id>/delete/", actions.delete, name="puzzle-delete"),
    path("history/<uuid:puzzle_id>/share/", actions.share, name="puzzle-share"),
    path("history/<uuid:puzzle_id>/unshare/", actions.unshare, name="puzzle-unshare"),
]
