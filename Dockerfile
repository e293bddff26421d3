FROM python:3.13-slim

COPY . /source
RUN pip install --no-cache-dir "/source[postgres]" && rm -r /source \
    && useradd --uid 1000 scorekeeper \
    && install --directory --owner scorekeeper --mode 700 /data

USER 1000
ENV SCOREKEEPER_DATA=/data SCOREKEEPER_IN_CONTAINER=1 PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
HEALTHCHECK --timeout=10s --start-period=30s \
    CMD ["python", "-c", "import http.client as h, sys; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); r = c.getresponse(); print(r.read().decode()); sys.exit(r.status != 200)"]
CMD ["scorekeeper"]
