"""The page for a refusal that has a cause to name. Django finds 404.html and its kin by itself."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def error_page(request: HttpRequest, status: int, cause: str) -> HttpResponse:
    context = {"heading": HTTPStatus(status).phrase.capitalize(), "cause": cause}
    return render(request, "error.html", context, status=status)
