FROM python:3.12-slim

COPY pyproject.toml constraints.txt README.md LICENSE /src/
COPY deploy/paced.sh /opt/
COPY bot /src/bot
COPY cogs /src/cogs
COPY engine /src/engine
COPY images /src/images
# As in "[postgres]".
ARG EXTRAS=""
RUN pip install --no-cache-dir --constraint /src/constraints.txt "/src$EXTRAS" && rm -r /src \
    && useradd --system --uid 10001 paizhuo \
    && install -d -o paizhuo -m 700 /data

USER 10001
WORKDIR /data
VOLUME /data
ENV PYTHONUNBUFFERED=1
ENTRYPOINT ["paizhuo"]
CMD ["run"]
