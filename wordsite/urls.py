from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

urlpatterns = [
    path("api/v1/", include("solver.api.urls")),
    # The site's own page limits wrong passwords, which the admin's does not.
    path("admin/password_change/", RedirectView.as_view(pattern_name="password-change")),
    path("admin/", admin.site.urls),
    path("", include("solver.pages.urls")),
]

handler404 = "solver.pages.errors.not_found"
handler500 = "solver.pages.errors.server_error"
