"""Pages and forms: a view reads the request, calls one verb and renders."""
