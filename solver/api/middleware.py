from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponseBase]


def problem_details(get_response: Handler) -> Handler:
    return get_response
