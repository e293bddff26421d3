"""Serving: uvicorn in front of the Flask app, with the live stream beside it."""
