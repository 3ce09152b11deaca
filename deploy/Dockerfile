# Built from the top of the clone, as compose.yaml does.
FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python3 -m venv /opt/scorepad \
    && /opt/scorepad/bin/pip install --no-cache-dir --prefer-binary '.[hosting]'

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home scorepad \
    && install --directory --owner scorepad --mode 700 /data
COPY --from=build /opt/scorepad /opt/scorepad
ENV PATH="/opt/scorepad/bin:$PATH" SCOREPAD_DATA_DIR=/data
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s --timeout=10s \
    CMD ["python3", "-c", "import http.client as h, sys; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
CMD ["scorepad", "serve", "--host", "0.0.0.0"]
