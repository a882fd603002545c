FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/debertz UV_PYTHON_DOWNLOADS=never UV_NO_CACHE=1
WORKDIR /src
# The dependencies get a layer of their own, which a change of code leaves alone.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY README.md ./
COPY bot bot
COPY migrations migrations
RUN uv sync --frozen --no-dev --no-editable

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --create-home --home-dir /data debertz
COPY --from=build /opt/debertz /opt/debertz
ENV PATH=/opt/debertz/bin:$PATH DEBERTZ_DATA_DIR=/data NUMBA_CACHE_DIR=/data/numba PORT=8080
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
# The check goes past any HTTP_PROXY, and takes the port from a PORT that may be in quotes.
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import os, re, urllib.request as web; web.build_opener(web.ProxyHandler({})).open('http://127.0.0.1:' + re.search('[0-9]+', os.environ['PORT'])[0] + '/readyz', timeout=10)"]
ENTRYPOINT ["debertz"]
CMD ["run"]
