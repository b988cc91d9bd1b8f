"""Makes every form safe to send twice. A view need only end in a redirect when it has changed something.

A form is known by its address and contents. These include its CSRF token, which differs in each page served.
"""

from collections.abc import Callable, Iterator

from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect, UnreadablePostError

from solver.services import idempotency

Handler = Callable[[HttpRequest], HttpResponseBase]

TOKEN_FIELD = "csrfmiddlewaretoken"


def replay_repeated_forms(get_response: Handler) -> Handler:
    """Stands above the session and CSRF middleware: a repeat needs their cookies, and a login outdates its token."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
        if not browser or not _is_form(request):
            return get_response(request)
        submission = idempotency.start_form(browser, _contents(request))
        if submission is None:
            return get_response(request)
        if submission.location:
            replay = HttpResponseRedirect(submission.location)
            for cookie in submission.cookies:
                replay.cookies.load(cookie)
            return replay
        response = get_response(request)
        if isinstance(response, HttpResponseRedirect):
            renewed = response.cookies.get(settings.CSRF_COOKIE_NAME)
            cookies = [cookie.OutputString() for cookie in response.cookies.values()]
            idempotency.finish_form(submission, renewed.value if renewed else browser, response.url, cookies)
        else:
            submission.delete()
        return response

    return middleware


def form_token(request: HttpRequest) -> str:
    """Random, never stored, and the same only in forms that come from one copy of a page."""
    try:
        return request.POST.getlist(TOKEN_FIELD, [""])[0]  # site.js adds the current cookie after it
    except UnreadablePostError as error:
        raise BadRequest("The upload was cut off.") from error


def _is_form(request: HttpRequest) -> bool:
    """What htmx sends is left out: it has to be quick, and creates nothing."""
    is_page = "HX-Request" not in request.headers and not request.path.startswith("/api/")
    return request.method == "POST" and is_page and bool(form_token(request))


def _contents(request: HttpRequest) -> Iterator[bytes]:
    """From the parsed form, since a browser picks a new multipart boundary each time."""
    fields = {name: values for name, values in request.POST.lists() if name != TOKEN_FIELD}
    yield repr((request.get_full_path(), form_token(request), fields)).encode()
    for field in request.FILES:
        for upload in request.FILES.getlist(field):
            yield repr((field, upload.name)).encode()
            yield from upload.chunks()
            upload.seek(0)
