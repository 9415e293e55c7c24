from django.urls import path

from support_ui.chat import pages, views, withdrawal

urlpatterns = [
    path("widget.js", pages.loader),
    path("withdraw", withdrawal.withdraw, name="withdraw"),
    path("chat", pages.window),
    path("chat/sign-in", views.SignIn.as_view()),
    path("chat/sign-out", views.SignOut.as_view()),
    path("chat/guest", views.AskForCode.as_view()),
    path("chat/code", views.GiveCode.as_view()),
    path("chat/open", views.Open.as_view()),
    path("chat/rating", views.Rate.as_view()),
    path("chat/photos", views.Photos.as_view()),
    path("chat/photos/<uuid:photo_id>", views.Photos.as_view()),
]
