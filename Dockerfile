FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/wordsite \
    && /opt/wordsite/bin/pip install --no-cache-dir --constraint requirements.txt .
# With any value, the image holds the models, so that no container downloads them.
ARG WITH_MODELS
RUN if [ -n "$WITH_MODELS" ]; then \
        scripts/install-torch /opt/wordsite --no-cache-dir \
        && /opt/wordsite/bin/pip install --no-cache-dir -r requirements-models.txt \
        && WORDSITE_MODELS=/opt/wordsite/models /opt/wordsite/bin/wordsite models; \
    fi

FROM python:3.13-slim
COPY --from=build /opt/wordsite /opt/wordsite
ENV PATH=/opt/wordsite/bin:$PATH \
    WORDSITE_DATA=/data \
    WORDSITE_MODELS=/opt/wordsite/models
RUN useradd --uid 10001 --create-home wordsite && install -d -o wordsite /data
USER 10001
WORKDIR /data
# Compiles the search and the built-in dictionary now, so that containers start quickly.
RUN python -c "from solver.engine import warm_up; warm_up()"
# Run without DATABASE_URL, the site keeps its database here.
VOLUME /data
EXPOSE 8000
CMD ["wordsite", "serve", "--host", "0.0.0.0"]
