"""What the site says about itself: its credits, and the manifest that lets a phone install it."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from solver.engine.vocabulary import CREDITS


@require_safe
def credits_page(request: HttpRequest) -> HttpResponse:
    return render(request, "credits.html", {"credits": CREDITS})


@require_safe
@cache_control(public=True, max_age=24 * 3600)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"images/icon-{side}.png"),
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for side in (192, 512)
    ]
    description = {
        "id": reverse("home"),
        "name": "Wordsite",
        "description": "Solves word puzzles, typed or from a screenshot.",
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": "#f8f3e7",
        "theme_color": "#175945",
        "icons": icons,
        "share_target": {
            "action": reverse("scan-shared"),
            "method": "POST",
            "enctype": "multipart/form-data",
            "params": {"files": [{"name": "image", "accept": ["image/*"]}]},
        },
    }
    return JsonResponse(description, content_type="application/manifest+json")
