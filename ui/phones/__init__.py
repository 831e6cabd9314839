"""Phones as seats: a web server inside the app, and the page that it serves. No Kivy here."""
