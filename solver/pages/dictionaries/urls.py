from django.urls import include, path

from solver.pages.dictionaries import changing, reading

one_dictionary = [
    path("", reading.dictionary_page, name="dictionary"),
    path("progress/", reading.progress, name="dictionary-progress"),
    path("versions/<int:number>/download/", reading.download, name="dictionary-download"),
    path("versions/<int:number>/restore/", changing.restore, name="dictionary-restore"),
    path("replace/", changing.replace, name="dictionary-replace"),
    path("choose/", changing.choose, name="dictionary-choose"),
    path("dismiss/", changing.dismiss, name="dictionary-dismiss"),
    path("edit/", changing.edit, name="dictionary-edit"),
    path("copy/", changing.copy, name="dictionary-copy"),
    path("rename/", changing.rename, name="dictionary-rename"),
    path("publish/", changing.publish, name="dictionary-publish"),
    path("delete/", changing.delete, name="dictionary-delete"),
]

urlpatterns = [
    path("dictionaries/", reading.dictionary_list, name="dictionaries"),
    path("dictionaries/new/", changing.create, name="dictionary-new"),
    path("dictionaries/<slug:slug>/", include(one_dictionary)),
]
